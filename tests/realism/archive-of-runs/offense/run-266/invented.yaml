description: A pitch to WR, inside left
tags: [inside, invented]
players:
  QB:
    - fake: CB
    - pitch: WR
  OL1: [block]
  OL3: [block]
  OL2: [block]
  WR:
    - take: [-5.5, -3.5]
    - carry: [-3, 11.5]
  TE: [wait]
  CB:
    - take: [1.5, -2]
    - carry: [20, 3]
  RB: [wait]
