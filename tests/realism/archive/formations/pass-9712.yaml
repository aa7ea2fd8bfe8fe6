description: Invented, with 1 QB, 3 OL, 3 RB, 1 FB
side: offense
players:
  QB: {at: [0, -8], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  RB3: {at: [8.5, -6.5], position: RB}
  RB2: {at: [-14, -4], position: RB}
  RB1: {at: [-29, -0.5], position: RB}
  FB: {at: [12.5, -0.5], position: FB}
