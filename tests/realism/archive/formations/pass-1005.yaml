description: Invented, with 1 QB, 3 OL, 1 LB, 1 WR, 2 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  LB: {at: [9, -2], position: LB}
  WR: {at: [1, -5], position: WR}
  RB2: {at: [29, -0.5], position: RB}
  RB1: {at: [3, -2.5], position: RB}
