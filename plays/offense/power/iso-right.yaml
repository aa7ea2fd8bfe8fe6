description: The fullback leads the tailback at the linebacker
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1, -2.5]
    - carry: [0.5, 1]
  FB:
    - go: [2, -2]
    - block: [4.5, 3.5]
  LG: [block]
  C: [block]
  RG: [block]
  LTE: [block]
  RTE: [block]
