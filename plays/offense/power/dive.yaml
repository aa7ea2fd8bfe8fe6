description: The fullback straight ahead, behind the center
tags: [inside, short-yardage]
players:
  QB: [hand-off: FB]
  RB:
    - go: [-6, -3]
    - block
  FB:
    - take: [0.7, -1.8]
    - carry: [0.8, 1]
  LG: [block]
  C: [block]
  RG: [block]
  LTE: [block]
  RTE: [block]
