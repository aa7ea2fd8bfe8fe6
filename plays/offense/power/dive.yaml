description: The fullback straight ahead, behind the center
tags: [inside, short-yardage]
players:
  QB: [hand-off: FB]
  RB:
    - go: [-6, -3]
    - block
  FB:
    - take: [0.5, -1.5]
    - carry: [0.5, 1]
  LG: [block]
  C: [block]
  RG: [block]
  LTE: [block]
  RTE: [block]
