description: Invented, with 1 QB, 2 OL, 1 FB, 2 WR, 2 TE
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  FB: {at: [-28.5, -0.5], position: FB}
  WR1: {at: [-14, -0.5], position: WR}
  WR2: {at: [-3.5, -9], position: WR}
  TE2: {at: [-19.5, -5], position: TE}
  TE1: {at: [-26.5, -0.5], position: TE}
