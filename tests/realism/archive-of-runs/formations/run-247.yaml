description: Invented, with 3 RB, 2 OL, 1 WR, 2 TE
side: offense
players:
  QB: {at: [0, -8], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR: {at: [6.5, -5], position: WR}
  TE1: {at: [11, -0.5], position: TE}
  TE2: {at: [16, -4.5], position: TE}
  RB1: {at: [19, -1.5], position: RB}
  RB2: {at: [29, -3.5], position: RB}
