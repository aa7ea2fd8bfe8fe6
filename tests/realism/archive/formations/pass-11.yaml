description: Invented, with 1 QB, 3 OL, 3 WR, 1 FB
side: offense
players:
  QB: {at: [0, -4.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-3, -0.5], position: WR}
  FB: {at: [13.5, -0.5], position: FB}
  WR3: {at: [29, -0.5], position: WR}
  WR2: {at: [2, -10], position: WR}
