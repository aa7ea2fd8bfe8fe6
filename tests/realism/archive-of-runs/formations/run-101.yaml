description: Invented, with 4 WR, 3 OL, 1 S
side: offense
players:
  QB: {at: [0, -7], position: WR}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL1: {at: [-3, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  WR1: {at: [21, -1], position: WR}
  WR2: {at: [25, -0.5], position: WR}
  WR3: {at: [29, -0.5], position: WR}
  S: {at: [17.5, -2], position: S}
