description: Invented, with 2 S, 2 CB, 3 DL, 1 OL
side: defense
players:
  S2: {at: [1, 14], position: S}
  S1: {at: [-12.5, 8.5], position: S}
  CB1: {at: [-2, 7], position: CB, over: L2}
  CB2: {at: [4, 8], position: CB, over: L2}
  DL2: {at: [2, 1], position: DL}
  OL: {at: [9, 0.5], position: OL}
  DL1: {at: [1.5, 6], position: DL}
  DL3: {at: [6.5, 6], position: DL, over: L2}
