description: Invented, with 1 QB, 3 OL, 1 RB, 2 WR, 1 CB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [14, -0.5], position: RB}
  WR1: {at: [11.5, -4.5], position: WR}
  CB: {at: [-10, -0.5], position: CB}
  WR2: {at: [17, -1], position: WR}
