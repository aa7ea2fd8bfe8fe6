description: Invented, with 1 QB, 2 OL, 1 TE, 2 WR, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL1: {at: [-2.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [-18, -0.5], position: TE}
  WR2: {at: [13.5, -0.5], position: WR}
  S: {at: [9.5, -0.5], position: S}
  WR1: {at: [0.5, -2], position: WR}
  RB: {at: [24, -4], position: RB}
