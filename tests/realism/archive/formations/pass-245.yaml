description: Invented, with 1 QB, 3 OL, 1 TE, 1 FB, 2 WR
side: offense
players:
  QB: {at: [0, -9.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [3, -2], position: TE}
  FB: {at: [9, -8], position: FB}
  WR1: {at: [4.5, -3.5], position: WR}
  WR2: {at: [9.5, -2], position: WR}
