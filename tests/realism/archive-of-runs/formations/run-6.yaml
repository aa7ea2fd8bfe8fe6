description: Invented, with 1 QB, 4 OL, 2 WR, 1 TE
side: offense
players:
  QB: {at: [0, -4], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL4: {at: [1.5, -0.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  WR2: {at: [17.5, -0.5], position: WR}
  OL2: {at: [0, -1.5], position: OL}
  TE: {at: [10, -0.5], position: TE}
  WR1: {at: [1.5, -7.5], position: WR}
