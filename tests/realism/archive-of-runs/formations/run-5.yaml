description: Invented, with 2 RB, 2 OL, 1 S, 3 WR
side: offense
players:
  QB: {at: [0, -3], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  S: {at: [-14, -1.5], position: S}
  WR1: {at: [-1.5, -9.5], position: WR}
  WR3: {at: [23, -0.5], position: WR}
  RB: {at: [-12.5, -3.5], position: RB}
  WR2: {at: [2, -4], position: WR}
