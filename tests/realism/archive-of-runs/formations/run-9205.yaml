description: Invented, with 3 RB, 2 OL, 2 TE, 1 WR
side: offense
players:
  QB: {at: [0, -6], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB2: {at: [-23, -0.5], position: RB}
  TE2: {at: [-20, -0.5], position: TE}
  TE1: {at: [-26.5, -2], position: TE}
  WR: {at: [-1.5, -13], position: WR}
  RB1: {at: [-27.5, -4], position: RB}
