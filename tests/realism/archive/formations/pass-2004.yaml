description: Invented, with 1 QB, 3 OL, 1 TE, 3 WR
side: offense
players:
  QB: {at: [0, -10], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  TE: {at: [-7, -5], position: TE}
  WR1: {at: [-2, -5.5], position: WR}
  WR3: {at: [26, -0.5], position: WR}
  WR2: {at: [19.5, -5], position: WR}
