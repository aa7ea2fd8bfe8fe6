description: The halfback round the end, behind the fullback and a pulling guard
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1.5, -5]
    - carry: [8, 0]
  FB:
    - go: [5, -2]
    - block: [6, 3]
  LG: [block]
  C: [block: [1, 3]]
  RG: [block: [2.5, 1]]
  LWR: [block]
  RWR: [block: [11, 5]]
