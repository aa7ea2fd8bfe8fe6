description: Invented, with 1 QB, 3 OL, 3 WR, 1 TE
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [-13, -0.5], position: WR}
  WR3: {at: [4.5, -4], position: WR}
  WR1: {at: [-22, -0.5], position: WR}
  TE: {at: [-1.5, -4.5], position: TE}
