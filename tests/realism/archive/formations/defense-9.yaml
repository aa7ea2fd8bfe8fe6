description: Invented, with 3 S, 2 DL, 1 LB, 1 OL, 1 CB
side: defense
players:
  S2: {at: [-3.5, 4.5], position: S}
  S3: {at: [9.5, 13], position: S, over: R1}
  S1: {at: [-6.5, 2], position: S}
  DL2: {at: [1.5, 4], position: DL, over: L1}
  LB: {at: [-2.5, 1], position: LB}
  OL: {at: [2, 1], position: OL}
  DL1: {at: [1, 1], position: DL}
  CB: {at: [0, 0.5], position: CB}
