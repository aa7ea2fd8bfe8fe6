description: Invented, with 1 QB, 3 OL, 1 TE, 1 RB, 1 WR, 1 FB
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [3, -9.5], position: TE}
  RB: {at: [4, -1.5], position: RB}
  WR: {at: [2, -7.5], position: WR}
  FB: {at: [-29, -1], position: FB}
