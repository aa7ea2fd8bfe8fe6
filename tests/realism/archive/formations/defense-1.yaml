description: Invented, with 3 CB, 3 S, 2 TE
side: defense
players:
  CB1: {at: [-16.5, 2.5], position: CB, over: R2}
  S3: {at: [6, 3.5], position: S, over: R1}
  S2: {at: [1, 9.5], position: S}
  CB2: {at: [0.5, 0.5], position: CB, over: R2}
  TE1: {at: [-7.5, 1], position: TE}
  S1: {at: [-0.5, 0.5], position: S}
  TE2: {at: [1.5, 0.5], position: TE}
  CB3: {at: [7.5, 2], position: CB, over: R2}
