description: Invented, with 1 RB, 3 OL, 2 TE, 1 CB, 1 WR
side: offense
players:
  QB: {at: [0, -5], position: RB}
  OL3: {at: [3.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  OL1: {at: [0, -0.5], position: OL}
  TE1: {at: [-23, -0.5], position: TE}
  CB: {at: [29, -1.5], position: CB}
  WR: {at: [5, -2], position: WR}
  TE2: {at: [28, -2], position: TE}
