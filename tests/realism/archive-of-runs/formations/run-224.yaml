description: Invented, with 3 WR, 2 OL, 1 FB, 1 S, 1 TE
side: offense
players:
  QB: {at: [0, -5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR2: {at: [29, -0.5], position: WR}
  FB: {at: [0.5, -2.5], position: FB}
  S: {at: [-12, -0.5], position: S}
  TE: {at: [24.5, -2.5], position: TE}
  WR1: {at: [-10.5, -0.5], position: WR}
