description: Invented, with 1 QB, 2 OL, 3 TE, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -7], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE2: {at: [-8, -3.5], position: TE}
  S: {at: [29, -0.5], position: S}
  TE1: {at: [-20.5, -2.5], position: TE}
  TE3: {at: [-7.5, -0.5], position: TE}
  RB: {at: [5, -3.5], position: RB}
