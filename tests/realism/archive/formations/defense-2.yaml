description: Invented, with 2 CB, 1 WR, 1 RB, 2 S, 1 LB, 1 DL
side: defense
players:
  CB1: {at: [-2.5, 9.5], position: CB, over: L2}
  WR: {at: [4, 4], position: WR, over: L2}
  RB: {at: [-6, 7], position: RB}
  S1: {at: [0.5, 11], position: S, over: R2}
  S2: {at: [8.5, 0.5], position: S}
  LB: {at: [5.5, 1], position: LB}
  CB2: {at: [6, 4.5], position: CB}
  DL: {at: [4, 1], position: DL}
