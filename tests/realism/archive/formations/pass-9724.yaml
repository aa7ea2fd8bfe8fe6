description: Invented, with 1 QB, 3 OL, 2 WR, 1 LB, 1 S
side: offense
players:
  QB: {at: [0, -8.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [0, -5.5], position: WR}
  LB: {at: [14, -5], position: LB}
  S: {at: [12, -0.5], position: S}
  WR2: {at: [29, -0.5], position: WR}
