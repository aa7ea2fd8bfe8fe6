description: Invented, with 1 QB, 2 OL, 1 TE, 1 WR, 1 CB, 2 LB
side: offense
players:
  QB: {at: [0, -7], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [12.5, -2.5], position: TE}
  WR: {at: [14, -0.5], position: WR}
  CB: {at: [10.5, -0.5], position: CB}
  LB1: {at: [-16.5, -0.5], position: LB}
  LB2: {at: [13, -0.5], position: LB}
