description: Invented, with 1 QB, 2 OL, 1 TE, 1 FB, 1 RB, 2 WR
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL2: {at: [8, -0.5], position: OL}
  OL1: {at: [1.5, -0.5], position: OL}
  TE: {at: [14.5, -0.5], position: TE}
  FB: {at: [14, -2], position: FB}
  RB: {at: [27.5, -1], position: RB}
  WR2: {at: [24.5, -0.5], position: WR}
  WR1: {at: [-4, -4], position: WR}
