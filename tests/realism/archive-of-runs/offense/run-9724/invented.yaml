description: A hand-off to RB, inside right
tags: [inside, invented]
players:
  QB: [hand-off: RB]
  OL1:
    - {protect, timeout: 0.2}
    - block
  OL3: [block]
  OL2: [block]
  WR2: [block: [-30, 4]]
  TE: [block]
  RB:
    - take: [1, -2]
    - carry: [1, 10.5]
  WR1: [block]
