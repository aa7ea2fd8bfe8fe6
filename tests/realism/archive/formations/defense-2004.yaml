description: Invented, with 1 CB, 1 WR, 1 LB, 4 S, 1 DL
side: defense
players:
  CB: {at: [-20, 1], position: CB}
  WR: {at: [0, 13.5], position: WR}
  LB: {at: [0, 5.5], position: LB}
  S3: {at: [3, 12], position: S, over: R2}
  S2: {at: [-1.5, 8], position: S}
  S1: {at: [-2.5, 6], position: S}
  DL: {at: [-7.5, 1], position: DL}
  S4: {at: [4.5, 8], position: S, over: L2}
