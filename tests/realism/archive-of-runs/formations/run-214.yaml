description: Invented, with 3 WR, 3 OL, 1 S, 1 LB
side: offense
players:
  QB: {at: [0, -6], position: WR}
  OL1: {at: [-11, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [-10, -0.5], position: OL}
  WR2: {at: [23.5, -0.5], position: WR}
  S: {at: [24.5, -0.5], position: S}
  WR1: {at: [-12.5, -0.5], position: WR}
  LB: {at: [-26, -0.5], position: LB}
