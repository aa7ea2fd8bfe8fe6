description: Invented, with 1 S, 1 DL, 4 CB, 2 LB
side: defense
players:
  S: {at: [-6.5, 24], position: S}
  DL: {at: [-3.5, 10.5], position: DL}
  CB1: {at: [-4, 12.5], position: CB, over: L2}
  CB3: {at: [-1, 4], position: CB, over: R2}
  LB1: {at: [-4, 0.5], position: LB}
  LB2: {at: [6, 7.5], position: LB, over: R1}
  CB2: {at: [-2.5, 10.5], position: CB, over: L2}
  CB4: {at: [15, 6], position: CB}
