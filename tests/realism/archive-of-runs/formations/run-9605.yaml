description: Invented, with 1 QB, 2 OL, 3 WR, 1 RB, 1 S
side: offense
players:
  QB: {at: [0, -3], position: QB}
  OL1: {at: [0, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-29, -0.5], position: WR}
  RB: {at: [-29, -1.5], position: RB}
  WR3: {at: [-5, -2], position: WR}
  WR2: {at: [-24.5, -0.5], position: WR}
  S: {at: [-29, -5], position: S}
