description: Invented, with 1 QB, 3 OL, 2 TE, 1 LB, 1 WR
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE2: {at: [4.5, -6], position: TE}
  TE1: {at: [-12.5, -4.5], position: TE}
  LB: {at: [-9, -0.5], position: LB}
  WR: {at: [-1.5, -7.5], position: WR}
