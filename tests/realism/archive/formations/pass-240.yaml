description: Invented, with 1 QB, 2 OL, 2 TE, 2 WR, 1 FB
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE1: {at: [-9.5, -0.5], position: TE}
  WR2: {at: [16, -0.5], position: WR}
  TE2: {at: [3, -0.5], position: TE}
  WR1: {at: [13, -1.5], position: WR}
  FB: {at: [-29, -1], position: FB}
