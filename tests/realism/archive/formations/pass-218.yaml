description: Invented, with 1 QB, 3 OL, 1 RB, 2 WR, 1 FB
side: offense
players:
  QB: {at: [0, -7], position: QB}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL1: {at: [-2.5, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  RB: {at: [0.5, -5], position: RB}
  WR2: {at: [-0.5, -5], position: WR}
  FB: {at: [25, -0.5], position: FB}
  WR1: {at: [-19, -0.5], position: WR}
