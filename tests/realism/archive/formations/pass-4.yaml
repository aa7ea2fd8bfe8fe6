description: Invented, with 1 QB, 3 OL, 1 TE, 1 S, 2 WR
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL1: {at: [-11.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [-25, -1.5], position: TE}
  S: {at: [11, -1.5], position: S}
  WR1: {at: [3, -0.5], position: WR}
  WR2: {at: [12, -0.5], position: WR}
