description: Invented, with 2 RB, 3 OL, 1 TE, 1 WR, 1 LB
side: offense
players:
  QB: {at: [0, -8.5], position: RB}
  OL1: {at: [-10.5, -1], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [-7.5, -3], position: TE}
  WR: {at: [29, -0.5], position: WR}
  RB: {at: [12.5, -3.5], position: RB}
  LB: {at: [12.5, -2], position: LB}
