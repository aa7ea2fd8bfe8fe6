description: Invented, with 1 QB, 2 OL, 2 WR, 1 TE, 1 CB, 1 LB
side: offense
players:
  QB: {at: [0, -5.5], position: QB}
  OL1: {at: [0.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-13, -0.5], position: WR}
  TE: {at: [19.5, -0.5], position: TE}
  CB: {at: [-1, -6], position: CB}
  WR2: {at: [1.5, -5], position: WR}
  LB: {at: [3, -1], position: LB}
