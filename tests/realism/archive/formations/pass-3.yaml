description: Invented, with 1 QB, 3 OL, 2 WR, 1 TE, 1 S
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [16.5, -0.5], position: WR}
  WR1: {at: [-29, -0.5], position: WR}
  TE: {at: [-17.5, -4], position: TE}
  S: {at: [18, -4], position: S}
