description: Invented, with 2 RB, 2 OL, 2 WR, 1 CB, 1 S
side: offense
players:
  QB: {at: [0, -4.5], position: RB}
  OL1: {at: [-2, -4], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-14, -0.5], position: WR}
  CB: {at: [3.5, -2], position: CB}
  S: {at: [15, -0.5], position: S}
  RB: {at: [-6, -5], position: RB}
  WR2: {at: [15.5, -1.5], position: WR}
