description: Invented, with 1 QB, 2 OL, 2 TE, 1 WR, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -2.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE1: {at: [-16.5, -5], position: TE}
  WR: {at: [3.5, -3.5], position: WR}
  S: {at: [-2.5, -2.5], position: S}
  TE2: {at: [13.5, -5], position: TE}
  RB: {at: [-3, -1], position: RB}
