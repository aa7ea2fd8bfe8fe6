description: Invented, with 1 QB, 3 OL, 2 WR, 1 S, 1 RB
side: offense
players:
  QB: {at: [0, -12], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [-16.5, -0.5], position: WR}
  S: {at: [26, -5], position: S}
  WR1: {at: [-20, -0.5], position: WR}
  RB: {at: [-21, -0.5], position: RB}
