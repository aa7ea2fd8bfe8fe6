description: Invented, with 1 QB, 2 OL, 1 LB, 2 WR, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -7], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  LB: {at: [-9, -2], position: LB}
  WR1: {at: [0, -4], position: WR}
  S: {at: [22, -1.5], position: S}
  RB: {at: [-16.5, -1.5], position: RB}
  WR2: {at: [13.5, -0.5], position: WR}
