description: Invented, with 1 QB, 2 OL, 4 RB, 1 FB
side: offense
players:
  QB: {at: [0, -6.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [0.5, -0.5], position: OL}
  RB1: {at: [-1, -3.5], position: RB}
  RB2: {at: [11, -0.5], position: RB}
  RB4: {at: [22.5, -0.5], position: RB}
  FB: {at: [19, -0.5], position: FB}
  RB3: {at: [11.5, -1.5], position: RB}
