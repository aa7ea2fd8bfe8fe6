description: Invented, with 1 QB, 2 OL, 1 RB, 1 TE, 2 WR, 1 LB
side: offense
players:
  QB: {at: [0, -9], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB: {at: [-11, -0.5], position: RB}
  TE: {at: [-11.5, -1.5], position: TE}
  WR2: {at: [-8.5, -3.5], position: WR}
  WR1: {at: [-29, -0.5], position: WR}
  LB: {at: [-6, -10], position: LB}
