description: Invented, with 3 S, 3 CB, 2 DL
side: defense
players:
  S2: {at: [-1, 5.5], position: S, over: R1}
  CB3: {at: [12.5, 1], position: CB, over: R1}
  CB1: {at: [-3, 0.5], position: CB}
  CB2: {at: [1.5, 12.5], position: CB, over: R2}
  DL1: {at: [-2, 4.5], position: DL}
  S1: {at: [-4.5, 0.5], position: S}
  DL2: {at: [-1.5, 2.5], position: DL}
  S3: {at: [7, 8.5], position: S}
