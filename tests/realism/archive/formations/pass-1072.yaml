description: Invented, with 1 QB, 3 OL, 2 TE, 1 RB, 1 WR
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE2: {at: [-10, -0.5], position: TE}
  RB: {at: [5, -6], position: RB}
  TE1: {at: [-11, -5], position: TE}
  WR: {at: [3, -10.5], position: WR}
