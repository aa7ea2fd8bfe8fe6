description: Invented, with 4 CB, 1 DL, 3 LB
side: defense
players:
  CB2: {at: [-2.5, 12.5], position: CB}
  CB4: {at: [7.5, 14], position: CB, over: R1}
  DL: {at: [-1, 1.5], position: DL}
  LB3: {at: [1, 12.5], position: LB, over: L2}
  LB1: {at: [-5, 1], position: LB}
  CB1: {at: [-2.5, 1.5], position: CB}
  LB2: {at: [0.5, 1], position: LB}
  CB3: {at: [-2, 9.5], position: CB, over: L2}
