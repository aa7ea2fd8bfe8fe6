description: Invented, with 1 QB, 2 OL, 2 WR, 2 RB, 1 TE
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [0.5, -7.5], position: WR}
  WR2: {at: [7.5, -4.5], position: WR}
  RB2: {at: [-8, -0.5], position: RB}
  TE: {at: [-4, -2], position: TE}
  RB1: {at: [-10, -1], position: RB}
