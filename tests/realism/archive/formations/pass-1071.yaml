description: Invented, with 1 WR, 3 OL, 3 TE, 1 FB
side: offense
players:
  QB: {at: [0, -4.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE1: {at: [-3, -0.5], position: TE}
  TE2: {at: [4, -3.5], position: TE}
  TE3: {at: [8.5, -0.5], position: TE}
  FB: {at: [6, -6], position: FB}
