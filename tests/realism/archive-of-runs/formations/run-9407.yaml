description: Invented, with 1 QB, 3 OL, 3 WR, 1 RB
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR3: {at: [29, -1.5], position: WR}
  WR2: {at: [6.5, -5], position: WR}
  RB: {at: [0.5, -8], position: RB}
  WR1: {at: [-29, -4], position: WR}
