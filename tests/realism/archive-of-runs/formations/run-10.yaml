description: Invented, with 1 WR, 3 OL, 2 RB, 1 S, 1 TE
side: offense
players:
  QB: {at: [0, -8.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB1: {at: [19, -4], position: RB}
  S: {at: [15, -5], position: S}
  RB2: {at: [29, -0.5], position: RB}
  TE: {at: [24.5, -0.5], position: TE}
