description: Invented, with 1 QB, 3 OL, 2 WR, 1 RB, 1 TE
side: offense
players:
  QB: {at: [0, -4.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-14, -0.5], position: WR}
  WR2: {at: [12.5, -0.5], position: WR}
  RB: {at: [8.5, -0.5], position: RB}
  TE: {at: [22.5, -0.5], position: TE}
