description: A keeper by QB, inside left
tags: [inside, invented]
players:
  QB: [carry: [-2, -4]]
  OL1: [protect]
  OL3: [block]
  OL2: [block]
  WR2: [route: {path: [[19.5, 2.5], [30, 18]]}]
  S: [block]
  WR1: [block: [-12, -2.5]]
  LB: [block: [-22, 3]]
