description: Invented, with 1 QB, 2 OL, 2 WR, 1 RB, 2 S
side: offense
players:
  QB: {at: [0, -6.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR2: {at: [4, -0.5], position: WR}
  RB: {at: [-27.5, -0.5], position: RB}
  S2: {at: [-29, -0.5], position: S}
  WR1: {at: [-27, -1.5], position: WR}
  S1: {at: [-29, -1.5], position: S}
