description: Invented, with 3 S, 1 CB, 2 LB, 2 DL
side: defense
players:
  S1: {at: [-4, 8.5], position: S, over: L1}
  CB: {at: [-2.5, 3], position: CB}
  S3: {at: [3, 5.5], position: S, over: L2}
  S2: {at: [0, 14], position: S, over: R2}
  LB1: {at: [0.5, 1], position: LB}
  DL1: {at: [-2, 0.5], position: DL}
  LB2: {at: [3.5, 0.5], position: LB}
  DL2: {at: [-0.5, 1], position: DL}
