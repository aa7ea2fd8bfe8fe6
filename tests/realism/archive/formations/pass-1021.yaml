description: Invented, with 1 QB, 2 OL, 1 TE, 2 RB, 1 FB, 1 WR
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [2.5, -4], position: TE}
  RB1: {at: [-3.5, -0.5], position: RB}
  FB: {at: [26, -0.5], position: FB}
  RB2: {at: [27.5, -0.5], position: RB}
  WR: {at: [-20, -0.5], position: WR}
