description: Invented, with 1 QB, 2 OL, 2 WR, 1 RB, 1 S, 1 FB
side: offense
players:
  QB: {at: [0, -8], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-18.5, -0.5], position: WR}
  RB: {at: [0.5, -3.5], position: RB}
  S: {at: [-26, -3.5], position: S}
  WR2: {at: [-3, -1.5], position: WR}
  FB: {at: [12, -2], position: FB}
