description: Invented, with 1 QB, 2 OL, 4 WR, 1 CB
side: offense
players:
  QB: {at: [0, -4], position: QB}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL1: {at: [-1.5, -2], position: OL}
  WR1: {at: [-12.5, -0.5], position: WR}
  CB: {at: [29, -0.5], position: CB}
  WR3: {at: [24.5, -1], position: WR}
  WR4: {at: [27.5, -0.5], position: WR}
  WR2: {at: [0, -8], position: WR}
