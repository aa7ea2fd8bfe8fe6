description: Invented, with 1 WR, 2 OL, 1 RB, 1 FB, 2 TE, 1 CB
side: offense
players:
  QB: {at: [0, -5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  RB: {at: [-12.5, -3], position: RB}
  FB: {at: [22.5, -0.5], position: FB}
  TE1: {at: [-3, -0.5], position: TE}
  CB: {at: [12, -0.5], position: CB}
  TE2: {at: [26, -0.5], position: TE}
