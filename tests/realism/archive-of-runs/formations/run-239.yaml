description: Invented, with 1 QB, 2 OL, 3 WR, 2 TE
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR3: {at: [16, -0.5], position: WR}
  WR2: {at: [14.5, -0.5], position: WR}
  TE1: {at: [-3, -2], position: TE}
  WR1: {at: [-2, -13], position: WR}
  TE2: {at: [29, -3.5], position: TE}
