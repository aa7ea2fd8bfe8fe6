description: Invented, with 2 WR, 2 OL, 3 TE, 1 S
side: offense
players:
  QB: {at: [0, -5.5], position: WR}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [9.5, -0.5], position: OL}
  WR: {at: [-12, -0.5], position: WR}
  TE3: {at: [0.5, -13], position: TE}
  S: {at: [-14, -0.5], position: S}
  TE2: {at: [-22.5, -3.5], position: TE}
  TE1: {at: [-29, -0.5], position: TE}
