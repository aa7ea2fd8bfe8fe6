description: Invented, with 4 WR, 3 OL, 1 RB
side: offense
players:
  QB: {at: [0, -3], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR3: {at: [9.5, -1], position: WR}
  WR1: {at: [-27.5, -0.5], position: WR}
  WR2: {at: [-20, -0.5], position: WR}
  RB: {at: [-12, -1], position: RB}
