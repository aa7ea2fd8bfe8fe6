description: Invented, with 1 QB, 2 OL, 2 WR, 1 S, 1 RB, 1 TE
side: offense
players:
  QB: {at: [0, -8.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR2: {at: [27, -0.5], position: WR}
  S: {at: [-19.5, -0.5], position: S}
  RB: {at: [-6.5, -9.5], position: RB}
  WR1: {at: [-5, -2], position: WR}
  TE: {at: [24, -1.5], position: TE}
