description: Invented, with 2 RB, 3 OL, 2 WR, 1 TE
side: offense
players:
  QB: {at: [0, -8], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [9, -2.5], position: WR}
  WR2: {at: [14.5, -0.5], position: WR}
  RB: {at: [20, -1], position: RB}
  TE: {at: [23.5, -1], position: TE}
