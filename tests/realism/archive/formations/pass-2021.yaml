description: Invented, with 1 QB, 2 OL, 1 TE, 3 RB, 1 WR
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [8, -0.5], position: TE}
  RB1: {at: [-5.5, -0.5], position: RB}
  WR: {at: [13, -3.5], position: WR}
  RB2: {at: [27, -0.5], position: RB}
  RB3: {at: [29, -0.5], position: RB}
