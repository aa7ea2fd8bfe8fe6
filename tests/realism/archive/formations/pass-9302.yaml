description: Invented, with 1 QB, 2 OL, 3 TE, 1 RB, 1 WR
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE2: {at: [8, -0.5], position: TE}
  RB: {at: [14, -0.5], position: RB}
  WR: {at: [7.5, -5], position: WR}
  TE3: {at: [14, -1.5], position: TE}
  TE1: {at: [-15.5, -0.5], position: TE}
