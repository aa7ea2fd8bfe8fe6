description: Invented, with 1 QB, 2 OL, 2 TE, 2 WR, 1 RB
side: offense
players:
  QB: {at: [0, -6], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE2: {at: [29, -5], position: TE}
  WR2: {at: [11.5, -0.5], position: WR}
  WR1: {at: [3, -0.5], position: WR}
  RB: {at: [9.5, -0.5], position: RB}
  TE1: {at: [4, -0.5], position: TE}
