description: Invented, with 1 QB, 3 OL, 2 TE, 2 WR
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE1: {at: [5.5, -5], position: TE}
  WR1: {at: [0.5, -6.5], position: WR}
  TE2: {at: [10, -1], position: TE}
  WR2: {at: [9, -0.5], position: WR}
