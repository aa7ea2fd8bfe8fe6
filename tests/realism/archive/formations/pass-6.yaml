description: Invented, with 1 QB, 2 OL, 1 RB, 2 TE, 2 WR
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB: {at: [22.5, -0.5], position: RB}
  TE1: {at: [-11.5, -4], position: TE}
  WR2: {at: [-12, -1], position: WR}
  TE2: {at: [-1, -2.5], position: TE}
  WR1: {at: [-14, -0.5], position: WR}
