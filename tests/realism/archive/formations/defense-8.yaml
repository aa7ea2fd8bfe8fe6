description: Invented, with 2 DL, 1 S, 2 CB, 3 LB
side: defense
players:
  DL1: {at: [-2.5, 0.5], position: DL}
  S: {at: [9.5, 4], position: S, over: R1}
  CB1: {at: [-5, 6], position: CB}
  LB1: {at: [-1.5, 0.5], position: LB, over: R2}
  LB3: {at: [3, 1], position: LB}
  CB2: {at: [0.5, 0.5], position: CB}
  DL2: {at: [-0.5, 1.5], position: DL}
  LB2: {at: [2.5, 4], position: LB}
