description: Invented, with 1 QB, 3 OL, 2 WR, 1 RB, 1 FB
side: offense
players:
  QB: {at: [0, -4], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [17.5, -0.5], position: WR}
  RB: {at: [3, -8], position: RB}
  FB: {at: [-29, -4], position: FB}
  WR2: {at: [29, -0.5], position: WR}
