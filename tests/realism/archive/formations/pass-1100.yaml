description: Invented, with 1 QB, 3 OL, 2 CB, 1 RB, 1 WR
side: offense
players:
  QB: {at: [0, -2], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  CB2: {at: [17.5, -0.5], position: CB}
  RB: {at: [13.5, -0.5], position: RB}
  WR: {at: [-14, -2], position: WR}
  CB1: {at: [9, -4.5], position: CB}
