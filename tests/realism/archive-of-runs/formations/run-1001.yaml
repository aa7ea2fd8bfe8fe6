description: Invented, with 1 QB, 2 OL, 2 RB, 3 WR
side: offense
players:
  QB: {at: [0, -2], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB2: {at: [22.5, -0.5], position: RB}
  WR3: {at: [-1, -6.5], position: WR}
  WR1: {at: [-27, -0.5], position: WR}
  WR2: {at: [-25.5, -0.5], position: WR}
  RB1: {at: [-29, -0.5], position: RB}
