description: Invented, with 1 QB, 3 OL, 3 TE, 1 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE1: {at: [-16, -0.5], position: TE}
  RB: {at: [7, -0.5], position: RB}
  TE2: {at: [-9, -4], position: TE}
  TE3: {at: [8, -4.5], position: TE}
