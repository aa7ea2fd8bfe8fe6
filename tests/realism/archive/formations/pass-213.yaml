description: Invented, with 1 QB, 3 OL, 2 WR, 1 RB, 1 CB
side: offense
players:
  QB: {at: [0, -2], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-21.5, -1], position: WR}
  RB: {at: [29, -0.5], position: RB}
  WR2: {at: [-10.5, -0.5], position: WR}
  CB: {at: [-3, -0.5], position: CB}
