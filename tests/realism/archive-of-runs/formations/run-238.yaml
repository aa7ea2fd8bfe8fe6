description: Invented, with 1 RB, 4 OL, 2 WR, 1 TE
side: offense
players:
  QB: {at: [0, -4.5], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL4: {at: [9, -1], position: OL}
  OL3: {at: [0, -1], position: OL}
  OL2: {at: [0, -2], position: OL}
  WR2: {at: [-10, -4.5], position: WR}
  TE: {at: [13, -0.5], position: TE}
  WR1: {at: [-29, -0.5], position: WR}
