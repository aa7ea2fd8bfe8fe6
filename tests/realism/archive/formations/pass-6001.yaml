description: Invented, with 1 QB, 2 OL, 1 TE, 3 WR, 1 LB
side: offense
players:
  QB: {at: [0, -15], position: QB}
  OL1: {at: [0.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [29, -0.5], position: TE}
  WR2: {at: [4.5, -0.5], position: WR}
  WR3: {at: [5.5, -4.5], position: WR}
  LB: {at: [-11, -0.5], position: LB}
  WR1: {at: [-0.5, -4], position: WR}
