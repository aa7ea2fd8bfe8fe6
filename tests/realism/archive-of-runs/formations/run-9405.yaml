description: Invented, with 1 QB, 3 OL, 2 WR, 2 TE
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL3: {at: [8.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  OL1: {at: [0, -0.5], position: OL}
  WR1: {at: [1, -12.5], position: WR}
  TE2: {at: [15, -1], position: TE}
  TE1: {at: [0.5, -8.5], position: TE}
  WR2: {at: [4, -4.5], position: WR}
