description: Invented, with 1 QB, 3 OL, 1 FB, 2 WR, 1 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  FB: {at: [13.5, -0.5], position: FB}
  WR2: {at: [3, -3.5], position: WR}
  WR1: {at: [-29, -0.5], position: WR}
  RB: {at: [4, -4.5], position: RB}
