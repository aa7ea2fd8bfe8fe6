description: Invented, with 2 RB, 3 OL, 2 WR, 1 TE
side: offense
players:
  QB: {at: [0, -4.5], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-0.5, -12.5], position: WR}
  TE: {at: [9, -0.5], position: TE}
  WR2: {at: [14, -0.5], position: WR}
  RB: {at: [14, -1.5], position: RB}
