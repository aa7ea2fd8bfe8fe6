description: Invented, with 1 QB, 2 OL, 1 WR, 1 TE, 2 FB, 1 CB
side: offense
players:
  QB: {at: [0, -3.5], position: QB}
  OL1: {at: [-10, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  WR: {at: [0.5, -10.5], position: WR}
  TE: {at: [1.5, -8], position: TE}
  FB2: {at: [17, -0.5], position: FB}
  FB1: {at: [-12, -0.5], position: FB}
  CB: {at: [-14, -0.5], position: CB}
