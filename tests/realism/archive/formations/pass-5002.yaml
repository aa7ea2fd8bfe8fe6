description: Invented, with 1 QB, 3 OL, 1 RB, 2 TE, 1 FB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [2.5, -4], position: RB}
  TE2: {at: [15, -1.5], position: TE}
  FB: {at: [14.5, -0.5], position: FB}
  TE1: {at: [2, -10], position: TE}
