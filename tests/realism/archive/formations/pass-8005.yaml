description: Invented, with 1 QB, 2 OL, 1 FB, 3 WR, 1 TE
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  FB: {at: [28, -2], position: FB}
  WR2: {at: [-12, -5], position: WR}
  TE: {at: [-6, -0.5], position: TE}
  WR3: {at: [-9, -4.5], position: WR}
  WR1: {at: [-23.5, -0.5], position: WR}
