description: Invented, with 3 WR, 2 OL, 2 RB, 1 TE
side: offense
players:
  QB: {at: [0, -1.5], position: WR}
  OL1: {at: [-10.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-29, -2.5], position: WR}
  RB1: {at: [-14, -3], position: RB}
  WR2: {at: [-29, -0.5], position: WR}
  RB2: {at: [9, -0.5], position: RB}
  TE: {at: [19.5, -0.5], position: TE}
