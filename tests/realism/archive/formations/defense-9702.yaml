description: Invented, with 3 CB, 3 S, 2 LB
side: defense
players:
  CB2: {at: [-4, 10], position: CB, over: L1}
  S1: {at: [-2, 3.5], position: S}
  S2: {at: [-2, 12], position: S, over: L2}
  LB2: {at: [5, 5.5], position: LB, over: R2}
  CB3: {at: [12, 3.5], position: CB, over: R1}
  LB1: {at: [0, 1], position: LB}
  CB1: {at: [-5, 1], position: CB}
  S3: {at: [5, 4], position: S, over: R2}
