description: Invented, with 1 QB, 2 OL, 1 CB, 2 S, 2 WR
side: offense
players:
  QB: {at: [0, -7.5], position: QB}
  OL1: {at: [-1.5, -0.5], position: OL}
  OL2: {at: [1.5, -0.5], position: OL}
  CB: {at: [25.5, -0.5], position: CB}
  S2: {at: [17, -0.5], position: S}
  WR1: {at: [-6, -5.5], position: WR}
  S1: {at: [-27, -0.5], position: S}
  WR2: {at: [-5.5, -2], position: WR}
