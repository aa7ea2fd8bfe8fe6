description: Invented, with 1 QB, 2 OL, 2 RB, 1 S, 2 WR
side: offense
players:
  QB: {at: [0, -9], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB1: {at: [13, -0.5], position: RB}
  S: {at: [9, -8.5], position: S}
  WR2: {at: [-5, -0.5], position: WR}
  RB2: {at: [14, -0.5], position: RB}
  WR1: {at: [-20, -2.5], position: WR}
