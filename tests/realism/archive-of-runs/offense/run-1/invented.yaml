description: A pitch to CB, inside left
tags: [inside, invented]
players:
  QB: [pitch: CB]
  OL1: [block: [-15, 2.5]]
  OL2: [block]
  WR1: [protect: right]
  CB:
    - take: [-6, -1]
    - carry: [-1.5, -1.5]
  S: [wait]
  RB: [protect]
  WR2: [route: {path: [[30, -6], [30, -6.5]]}]
