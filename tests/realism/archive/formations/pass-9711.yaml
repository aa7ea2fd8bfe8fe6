description: Invented, with 1 QB, 4 OL, 1 FB, 2 RB
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL4: {at: [1.5, -0.5], position: OL}
  OL1: {at: [-10, -1.5], position: OL}
  OL3: {at: [0, -0.5], position: OL}
  FB: {at: [-14.5, -0.5], position: FB}
  RB2: {at: [9.5, -2.5], position: RB}
  RB1: {at: [-4.5, -0.5], position: RB}
