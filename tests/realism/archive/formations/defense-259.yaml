description: Invented, with 4 S, 2 DL, 2 LB
side: defense
players:
  S1: {at: [-5.5, 1], position: S}
  S2: {at: [-4, 0.5], position: S, over: L2}
  DL1: {at: [4, 1], position: DL}
  S3: {at: [-2.5, 4], position: S, over: L1}
  LB2: {at: [0, 5.5], position: LB, over: R2}
  S4: {at: [-1, 6], position: S}
  DL2: {at: [5, 0.5], position: DL}
  LB1: {at: [-2.5, 1], position: LB}
