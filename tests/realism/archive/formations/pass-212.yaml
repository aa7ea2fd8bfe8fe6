description: Invented, with 1 QB, 2 OL, 2 WR, 1 RB, 1 CB, 1 S
side: offense
players:
  QB: {at: [0, -9.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-5.5, -2], position: WR}
  RB: {at: [-29, -5], position: RB}
  WR2: {at: [28, -3.5], position: WR}
  CB: {at: [2.5, -2.5], position: CB}
  S: {at: [4, -0.5], position: S}
