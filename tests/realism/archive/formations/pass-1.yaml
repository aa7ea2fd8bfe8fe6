description: Invented, with 1 QB, 3 OL, 1 RB, 2 TE, 1 S
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [-12, -0.5], position: RB}
  TE1: {at: [7.5, -1], position: TE}
  TE2: {at: [13, -1], position: TE}
  S: {at: [12, -0.5], position: S}
