description: Invented, with 2 RB, 2 OL, 1 LB, 3 TE
side: offense
players:
  QB: {at: [0, -6], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  LB: {at: [0, -10.5], position: LB}
  TE2: {at: [21, -0.5], position: TE}
  TE1: {at: [-8.5, -0.5], position: TE}
  RB: {at: [-6, -4], position: RB}
  TE3: {at: [29, -0.5], position: TE}
