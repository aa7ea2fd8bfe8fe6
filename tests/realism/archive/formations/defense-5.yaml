description: Invented, with 3 LB, 3 S, 1 DL, 1 OL
side: defense
players:
  LB1: {at: [-4.5, 3], position: LB}
  S3: {at: [8, 2], position: S}
  S2: {at: [-2, 4], position: S, over: L2}
  S1: {at: [-7.5, 3.5], position: S, over: L1}
  DL: {at: [-1, 1.5], position: DL}
  LB2: {at: [-2.5, 0.5], position: LB}
  LB3: {at: [2.5, 0.5], position: LB}
  OL: {at: [0.5, 0.5], position: OL}
