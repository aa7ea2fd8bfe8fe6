description: Invented, with 1 QB, 3 OL, 3 RB, 1 FB
side: offense
players:
  QB: {at: [0, -3], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB2: {at: [4.5, -4.5], position: RB}
  RB3: {at: [7.5, -2], position: RB}
  RB1: {at: [-1.5, -5.5], position: RB}
  FB: {at: [12.5, -1.5], position: FB}
