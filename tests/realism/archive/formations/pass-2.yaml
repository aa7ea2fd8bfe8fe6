description: Invented, with 1 QB, 2 OL, 4 WR, 1 RB
side: offense
players:
  QB: {at: [0, -12], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR3: {at: [22.5, -0.5], position: WR}
  RB: {at: [0.5, -7], position: RB}
  WR1: {at: [-9, -4], position: WR}
  WR2: {at: [8, -5], position: WR}
  WR4: {at: [26, -0.5], position: WR}
