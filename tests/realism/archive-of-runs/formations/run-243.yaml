description: Invented, with 3 RB, 3 OL, 2 TE
side: offense
players:
  QB: {at: [0, -2], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE1: {at: [17, -0.5], position: TE}
  TE2: {at: [29, -0.5], position: TE}
  RB2: {at: [14.5, -2.5], position: RB}
  RB1: {at: [-6.5, -0.5], position: RB}
