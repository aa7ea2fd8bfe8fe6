description: Invented, with 1 QB, 3 OL, 2 WR, 1 TE, 1 RB
side: offense
players:
  QB: {at: [0, -2.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [-29, -0.5], position: WR}
  TE: {at: [3, -2], position: TE}
  RB: {at: [1.5, -6.5], position: RB}
  WR1: {at: [-29, -1.5], position: WR}
