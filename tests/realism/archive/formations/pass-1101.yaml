description: Invented, with 1 QB, 2 OL, 2 TE, 3 WR
side: offense
players:
  QB: {at: [0, -8], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE1: {at: [-15, -0.5], position: TE}
  WR1: {at: [-4.5, -2], position: WR}
  TE2: {at: [-0.5, -5], position: TE}
  WR2: {at: [-2.5, -4.5], position: WR}
  WR3: {at: [11, -0.5], position: WR}
