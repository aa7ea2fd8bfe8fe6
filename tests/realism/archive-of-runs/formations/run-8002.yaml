description: Invented, with 1 QB, 2 OL, 1 FB, 1 RB, 3 WR
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  FB: {at: [29, -0.5], position: FB}
  RB: {at: [-13, -0.5], position: RB}
  WR1: {at: [-8.5, -0.5], position: WR}
  WR2: {at: [2, -9], position: WR}
  WR3: {at: [13.5, -0.5], position: WR}
