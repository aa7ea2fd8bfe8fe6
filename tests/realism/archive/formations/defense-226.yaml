description: Invented, with 5 S, 2 DL, 1 CB
side: defense
players:
  S2: {at: [-3.5, 6], position: S}
  S4: {at: [0.5, 1], position: S}
  S1: {at: [-12, 1.5], position: S, over: L2}
  S3: {at: [-0.5, 5], position: S}
  DL1: {at: [-0.5, 1], position: DL}
  S5: {at: [10, 0.5], position: S}
  CB: {at: [-4.5, 1], position: CB}
  DL2: {at: [2, 0.5], position: DL}
