description: Invented, with 1 QB, 3 OL, 2 WR, 2 RB
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR2: {at: [14, -5], position: WR}
  WR1: {at: [-4, -4.5], position: WR}
  RB2: {at: [-0.5, -3.5], position: RB}
  RB1: {at: [-4, -5.5], position: RB}
