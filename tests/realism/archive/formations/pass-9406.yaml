description: Invented, with 1 QB, 3 OL, 1 WR, 1 LB, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR: {at: [3.5, -10], position: WR}
  LB: {at: [25, -4], position: LB}
  S: {at: [-8, -0.5], position: S}
  RB: {at: [-14, -4.5], position: RB}
