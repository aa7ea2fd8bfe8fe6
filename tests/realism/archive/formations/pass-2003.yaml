description: Invented, with 1 QB, 3 OL, 3 WR, 1 RB
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [-3, -0.5], position: WR}
  WR1: {at: [-9.5, -0.5], position: WR}
  WR3: {at: [1.5, -5], position: WR}
  RB: {at: [27.5, -2.5], position: RB}
