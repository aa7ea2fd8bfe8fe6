description: Invented, with 1 QB, 2 OL, 2 CB, 1 TE, 1 WR, 1 RB
side: offense
players:
  QB: {at: [0, -5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  CB2: {at: [-9, -0.5], position: CB}
  TE: {at: [-19, -0.5], position: TE}
  CB1: {at: [-12, -0.5], position: CB}
  WR: {at: [7.5, -0.5], position: WR}
  RB: {at: [4, -5], position: RB}
