description: The halfback round the end, behind the fullback
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1, -3.2]
    - carry: [8, 1]
  FB: [block: [4, 1]]
  LG: [block]
  C: [block]
  RG: [block: [2, 3]]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
