description: Invented, with 1 QB, 3 OL, 1 RB, 1 S, 1 FB, 1 LB
side: offense
players:
  QB: {at: [0, -8], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB: {at: [-9, -6], position: RB}
  S: {at: [4.5, -5.5], position: S}
  FB: {at: [-12.5, -2], position: FB}
  LB: {at: [2.5, -10], position: LB}
