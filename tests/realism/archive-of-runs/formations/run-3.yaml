description: Invented, with 4 WR, 3 OL, 1 RB
side: offense
players:
  QB: {at: [0, -7.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [-23, -0.5], position: WR}
  RB: {at: [-14.5, -0.5], position: RB}
  WR3: {at: [-1.5, -3.5], position: WR}
  WR1: {at: [-25, -0.5], position: WR}
