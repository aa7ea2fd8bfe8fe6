description: Invented, with 1 QB, 3 OL, 4 WR
side: offense
players:
  QB: {at: [0, -15], position: QB}
  OL1: {at: [-0.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -1.5], position: OL}
  WR4: {at: [12.5, -5], position: WR}
  WR1: {at: [-7, -0.5], position: WR}
  WR2: {at: [5, -2], position: WR}
  WR3: {at: [9, -5], position: WR}
