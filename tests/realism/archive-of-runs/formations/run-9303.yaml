description: Invented, with 2 WR, 3 OL, 2 RB, 1 CB
side: offense
players:
  QB: {at: [0, -6], position: WR}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL1: {at: [-3.5, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  RB1: {at: [-26.5, -0.5], position: RB}
  WR: {at: [29, -0.5], position: WR}
  CB: {at: [18, -5], position: CB}
  RB2: {at: [-15, -3.5], position: RB}
