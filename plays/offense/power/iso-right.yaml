description: The fullback leads the tailback at the linebacker
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [0.8, -3.4]
    - carry: [2, 0]
  FB:
    - go: [2.2, -1]
    - block: [3, 4]
  LG: [block]
  C: [block]
  RG: [block]
  LTE: [block]
  RTE: [block]
