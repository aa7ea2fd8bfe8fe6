description: Invented, with 1 RB, 4 OL, 1 WR, 1 TE, 1 FB
side: offense
players:
  QB: {at: [0, -4.5], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL4: {at: [1.5, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  WR: {at: [7, -3], position: WR}
  TE: {at: [29, -1.5], position: TE}
  OL2: {at: [0, -1.5], position: OL}
  FB: {at: [1.5, -2], position: FB}
