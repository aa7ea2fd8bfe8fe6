description: Invented, with 1 QB, 2 OL, 1 WR, 3 RB, 1 CB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR: {at: [-19.5, -0.5], position: WR}
  RB1: {at: [-8, -13], position: RB}
  RB2: {at: [-6, -1], position: RB}
  RB3: {at: [21, -0.5], position: RB}
  CB: {at: [17.5, -0.5], position: CB}
