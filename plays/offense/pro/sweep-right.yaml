description: The halfback round the end, behind the fullback
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1.3, -4.6]
    - carry: [8, 0]
  FB: [block: [4, 1]]
  LG: [block]
  C: [block]
  RG: [block: [2.5, 1]]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
