description: Invented, with 2 CB, 2 S, 1 LB, 3 DL
side: defense
players:
  CB1: {at: [0.5, 9], position: CB, over: R2}
  S2: {at: [10.5, 9], position: S, over: R1}
  LB: {at: [0.5, 11.5], position: LB}
  S1: {at: [4, 8], position: S, over: R2}
  DL2: {at: [10, 1], position: DL}
  CB2: {at: [10, 2], position: CB}
  DL3: {at: [10, 6], position: DL}
  DL1: {at: [1, 1], position: DL}
