description: Invented, with 1 QB, 3 OL, 2 WR, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-1.5, -10], position: WR}
  S: {at: [-27, -0.5], position: S}
  WR2: {at: [8, -0.5], position: WR}
  RB: {at: [16.5, -2], position: RB}
