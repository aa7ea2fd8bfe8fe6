description: Invented, with 4 CB, 3 LB, 1 DL
side: defense
players:
  CB2: {at: [-4, 11.5], position: CB, over: L1}
  LB1: {at: [-1.5, 0.5], position: LB}
  LB2: {at: [-1.5, 1.5], position: LB}
  CB3: {at: [3, 2], position: CB, over: R2}
  CB1: {at: [-14.5, 3], position: CB}
  CB4: {at: [5, 2], position: CB}
  DL: {at: [-0.5, 1], position: DL}
  LB3: {at: [0.5, 0.5], position: LB}
