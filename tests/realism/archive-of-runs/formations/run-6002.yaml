description: Invented, with 2 WR, 3 OL, 1 RB, 1 TE, 1 FB
side: offense
players:
  QB: {at: [0, -3.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [19, -0.5], position: RB}
  TE: {at: [14.5, -0.5], position: TE}
  FB: {at: [18, -0.5], position: FB}
  WR: {at: [-8, -7], position: WR}
