description: Invented, with 1 QB, 3 OL, 3 WR, 1 S
side: offense
players:
  QB: {at: [0, -6], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR1: {at: [-9, -2], position: WR}
  WR3: {at: [24.5, -0.5], position: WR}
  S: {at: [-12.5, -2.5], position: S}
  WR2: {at: [14.5, -1.5], position: WR}
