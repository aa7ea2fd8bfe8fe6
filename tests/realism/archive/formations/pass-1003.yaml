description: Invented, with 1 QB, 3 OL, 1 S, 1 TE, 1 FB, 1 WR
side: offense
players:
  QB: {at: [0, -3], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  S: {at: [11, -0.5], position: S}
  TE: {at: [-25, -0.5], position: TE}
  FB: {at: [17, -0.5], position: FB}
  WR: {at: [22.5, -0.5], position: WR}
