description: Invented, with 1 QB, 2 OL, 1 TE, 1 FB, 2 RB, 1 WR
side: offense
players:
  QB: {at: [0, -9], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  TE: {at: [-0.5, -10], position: TE}
  FB: {at: [-4.5, -4], position: FB}
  RB2: {at: [-14.5, -0.5], position: RB}
  RB1: {at: [-29, -1], position: RB}
  WR: {at: [0, -3.5], position: WR}
