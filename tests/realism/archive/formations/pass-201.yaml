description: Invented, with 1 QB, 2 OL, 1 RB, 1 WR, 3 TE
side: offense
players:
  QB: {at: [0, -9.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB: {at: [17, -1], position: RB}
  WR: {at: [-4, -4.5], position: WR}
  TE1: {at: [-25.5, -0.5], position: TE}
  TE3: {at: [10.5, -0.5], position: TE}
  TE2: {at: [-19.5, -0.5], position: TE}
