description: A hand-off to RB, inside right
tags: [inside, invented]
players:
  QB: [hand-off: RB]
  OL1: [block]
  OL3: [block]
  OL2: [block]
  WR3: [block: [30, 0.5]]
  WR2:
    - motion: [29, -2.5]
    - block
  RB:
    - take: [0, -3.5]
    - carry: [0, 1]
  WR1: [block]
