description: Invented, with 1 QB, 2 OL, 1 CB, 3 WR, 1 TE
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  CB: {at: [19.5, -0.5], position: CB}
  WR2: {at: [-19, -0.5], position: WR}
  TE: {at: [-9.5, -0.5], position: TE}
  WR3: {at: [3, -0.5], position: WR}
  WR1: {at: [-29, -0.5], position: WR}
