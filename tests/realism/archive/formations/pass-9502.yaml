description: Invented, with 1 QB, 2 OL, 3 WR, 1 CB, 1 RB
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR3: {at: [-6.5, -3.5], position: WR}
  WR2: {at: [-9, -0.5], position: WR}
  CB: {at: [-23, -0.5], position: CB}
  WR1: {at: [-27, -1.5], position: WR}
  RB: {at: [11, -0.5], position: RB}
