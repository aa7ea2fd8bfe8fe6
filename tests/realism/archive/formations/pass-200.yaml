description: Invented, with 1 QB, 2 OL, 3 WR, 1 TE, 1 S
side: offense
players:
  QB: {at: [0, -6.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR1: {at: [-13.5, -0.5], position: WR}
  WR3: {at: [4.5, -4.5], position: WR}
  WR2: {at: [-9, -0.5], position: WR}
  TE: {at: [-29, -1.5], position: TE}
  S: {at: [-15.5, -0.5], position: S}
