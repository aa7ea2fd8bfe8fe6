description: Invented, with 1 QB, 3 OL, 1 S, 2 RB, 1 WR
side: offense
players:
  QB: {at: [0, -2.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  S: {at: [13, -5], position: S}
  RB1: {at: [-14, -1.5], position: RB}
  RB2: {at: [29, -5], position: RB}
  WR: {at: [-14.5, -4], position: WR}
