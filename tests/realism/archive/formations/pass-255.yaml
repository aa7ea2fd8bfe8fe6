description: Invented, with 1 QB, 3 OL, 1 TE, 1 FB, 2 WR
side: offense
players:
  QB: {at: [0, -2.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [-16.5, -1.5], position: TE}
  FB: {at: [29, -0.5], position: FB}
  WR2: {at: [-10, -2], position: WR}
  WR1: {at: [-11, -0.5], position: WR}
