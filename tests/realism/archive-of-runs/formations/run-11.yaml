description: Invented, with 2 WR, 4 OL, 1 RB, 1 TE
side: offense
players:
  QB: {at: [0, -4.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL4: {at: [1.5, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  OL2: {at: [0, -1.5], position: OL}
  RB: {at: [-4.5, -5.5], position: RB}
  WR: {at: [-25, -1.5], position: WR}
  TE: {at: [-3, -0.5], position: TE}
