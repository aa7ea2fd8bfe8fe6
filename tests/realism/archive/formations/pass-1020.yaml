description: Invented, with 1 QB, 3 OL, 1 RB, 2 WR, 1 S
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [-9, -1], position: RB}
  WR2: {at: [14, -0.5], position: WR}
  S: {at: [8.5, -0.5], position: S}
  WR1: {at: [7, -4.5], position: WR}
