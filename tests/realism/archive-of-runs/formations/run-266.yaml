description: Invented, with 1 QB, 3 OL, 1 WR, 1 TE, 1 CB, 1 RB
side: offense
players:
  QB: {at: [0, -4.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL3: {at: [1.5, -0.5], position: OL}
  OL2: {at: [0, -0.5], position: OL}
  WR: {at: [0.5, -13], position: WR}
  TE: {at: [24.5, -4.5], position: TE}
  CB: {at: [2, -4], position: CB}
  RB: {at: [24.5, -5.5], position: RB}
