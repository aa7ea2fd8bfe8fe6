description: Invented, with 2 CB, 2 S, 3 DL, 1 LB
side: defense
players:
  CB1: {at: [-4, 1.5], position: CB}
  CB2: {at: [12, 1.5], position: CB, over: R1}
  S1: {at: [0.5, 11], position: S}
  S2: {at: [2, 2], position: S, over: R2}
  DL2: {at: [0, 5.5], position: DL}
  DL3: {at: [9.5, 0.5], position: DL}
  DL1: {at: [-1, 0.5], position: DL}
  LB: {at: [7, 6], position: LB}
