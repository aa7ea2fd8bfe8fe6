description: Invented, with 1 QB, 2 OL, 1 WR, 2 RB, 2 FB
side: offense
players:
  QB: {at: [0, -6.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR: {at: [7.5, -12.5], position: WR}
  RB1: {at: [-9, -4.5], position: RB}
  FB1: {at: [7, -0.5], position: FB}
  RB2: {at: [19, -2], position: RB}
  FB2: {at: [8, -5], position: FB}
