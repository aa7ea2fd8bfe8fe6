description: Invented, with 2 CB, 2 DL, 2 S, 1 LB, 1 OL
side: defense
players:
  CB1: {at: [-0.5, 7], position: CB, over: L2}
  CB2: {at: [2, 4.5], position: CB}
  DL2: {at: [10, 1], position: DL}
  S1: {at: [-4, 9], position: S, over: R2}
  LB: {at: [0, 1], position: LB}
  DL1: {at: [8.5, 6], position: DL}
  OL: {at: [0, 4.5], position: OL}
  S2: {at: [5.5, 10.5], position: S, over: R2}
