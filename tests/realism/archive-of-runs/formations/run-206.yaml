description: Invented, with 2 RB, 2 OL, 1 WR, 1 TE, 2 CB
side: offense
players:
  QB: {at: [0, -5], position: RB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR: {at: [-17, -0.5], position: WR}
  RB: {at: [8, -5], position: RB}
  TE: {at: [29, -0.5], position: TE}
  CB2: {at: [29, -5], position: CB}
  CB1: {at: [19.5, -4.5], position: CB}
