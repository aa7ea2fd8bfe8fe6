description: Invented, with 3 RB, 2 OL, 3 TE
side: offense
players:
  QB: {at: [0, -4], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE1: {at: [-29, -1], position: TE}
  TE3: {at: [29, -0.5], position: TE}
  RB1: {at: [-14, -0.5], position: RB}
  RB2: {at: [21.5, -0.5], position: RB}
  TE2: {at: [12.5, -0.5], position: TE}
