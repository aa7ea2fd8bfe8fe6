description: Invented, with 3 CB, 1 LB, 3 DL, 1 S
side: defense
players:
  CB1: {at: [-18, 0.5], position: CB, over: L1}
  CB3: {at: [10.5, 1], position: CB}
  LB: {at: [0.5, 0.5], position: LB}
  CB2: {at: [-3, 9], position: CB, over: R2}
  DL1: {at: [-2, 1], position: DL}
  DL2: {at: [-1, 1], position: DL}
  DL3: {at: [6, 0.5], position: DL}
  S: {at: [3.5, 12], position: S, over: R2}
