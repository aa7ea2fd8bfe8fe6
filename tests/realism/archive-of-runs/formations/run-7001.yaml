description: Invented, with 1 QB, 2 OL, 2 WR, 2 TE, 1 RB
side: offense
players:
  QB: {at: [0, -4.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR2: {at: [13, -0.5], position: WR}
  TE1: {at: [-19.5, -1], position: TE}
  WR1: {at: [-18, -0.5], position: WR}
  RB: {at: [11, -1.5], position: RB}
  TE2: {at: [-17, -0.5], position: TE}
