description: Invented, with 1 QB, 2 OL, 2 WR, 1 LB, 1 CB, 1 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR2: {at: [4, -3.5], position: WR}
  LB: {at: [8, -0.5], position: LB}
  WR1: {at: [-27, -0.5], position: WR}
  CB: {at: [-7.5, -3], position: CB}
  RB: {at: [-6.5, -5], position: RB}
