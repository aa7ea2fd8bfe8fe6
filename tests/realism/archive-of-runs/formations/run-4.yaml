description: Invented, with 1 QB, 3 OL, 1 WR, 2 RB, 1 TE
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR: {at: [1.5, -4.5], position: WR}
  RB2: {at: [0, -6], position: RB}
  TE: {at: [-26, -2], position: TE}
  RB1: {at: [-16, -1], position: RB}
