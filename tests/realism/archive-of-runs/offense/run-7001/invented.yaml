description: A hand-off to WR1, inside right
tags: [inside, invented]
players:
  QB: [hand-off: WR1]
  OL1:
    - {protect, timeout: 0.2}
    - block
  OL2: [block]
  WR2: [protect: left]
  TE1: [block: [-13.5, 2]]
  WR1:
    - motion: [-6.5, -9]
    - take: [1.5, -5.5]
    - carry: [2, 3]
  RB: [block]
  TE2: [block]
