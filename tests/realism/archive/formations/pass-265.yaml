description: Invented, with 1 QB, 3 OL, 1 S, 2 WR, 1 TE
side: offense
players:
  QB: {at: [0, -10], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  S: {at: [-14, -1.5], position: S}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [1.5, -4.5], position: WR}
  WR1: {at: [0, -5], position: WR}
  TE: {at: [-14.5, -0.5], position: TE}
