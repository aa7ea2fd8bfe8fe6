description: Invented, with 1 QB, 2 OL, 3 TE, 1 FB, 1 WR
side: offense
players:
  QB: {at: [0, -3], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE1: {at: [-14.5, -0.5], position: TE}
  FB: {at: [3, -0.5], position: FB}
  WR: {at: [-6, -8], position: WR}
  TE2: {at: [9.5, -2], position: TE}
  TE3: {at: [17, -0.5], position: TE}
