description: Invented, with 1 QB, 3 OL, 1 WR, 1 FB, 1 CB, 1 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-10, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR: {at: [21.5, -2], position: WR}
  FB: {at: [-18, -0.5], position: FB}
  CB: {at: [-12, -3.5], position: CB}
  RB: {at: [13, -0.5], position: RB}
