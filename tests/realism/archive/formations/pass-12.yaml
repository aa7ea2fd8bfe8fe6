description: Invented, with 1 QB, 2 OL, 1 FB, 3 WR, 1 CB
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  FB: {at: [6, -5.5], position: FB}
  WR2: {at: [-16, -2], position: WR}
  WR3: {at: [9, -2.5], position: WR}
  CB: {at: [10, -0.5], position: CB}
  WR1: {at: [-29, -3.5], position: WR}
