description: Invented, with 1 QB, 2 OL, 2 RB, 3 TE
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB1: {at: [-9.5, -0.5], position: RB}
  TE2: {at: [-3.5, -2.5], position: TE}
  TE1: {at: [-29, -0.5], position: TE}
  RB2: {at: [29, -0.5], position: RB}
  TE3: {at: [7, -5.5], position: TE}
