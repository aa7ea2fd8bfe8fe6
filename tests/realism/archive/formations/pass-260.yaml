description: Invented, with 1 QB, 2 OL, 1 FB, 2 TE, 1 RB, 1 WR
side: offense
players:
  QB: {at: [0, -6.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  FB: {at: [14, -0.5], position: FB}
  TE1: {at: [10, -0.5], position: TE}
  RB: {at: [26, -0.5], position: RB}
  WR: {at: [-1.5, -3.5], position: WR}
  TE2: {at: [10.5, -1.5], position: TE}
