description: Invented, with 1 QB, 3 OL, 1 LB, 2 S, 1 WR
side: offense
players:
  QB: {at: [0, -2], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  LB: {at: [6.5, -0.5], position: LB}
  S1: {at: [0, -3], position: S}
  WR: {at: [-4, -10], position: WR}
  S2: {at: [1, -2], position: S}
