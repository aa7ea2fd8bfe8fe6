description: The halfback round the end, behind the fullback
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1, -2.2]
    - carry: [9, 2.5]
  FB: [block: [5, 2]]
  LG: [block]
  C: [block]
  RG: [block: [1.5, 3]]
  LWR: [block: [-19, 8]]
  RWR: [block: [21, 7]]
