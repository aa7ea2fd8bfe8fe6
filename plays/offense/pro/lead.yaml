description: The halfback follows the fullback up the middle
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-0.7, -2.6]
    - carry: [1, 1]
  FB: [block]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-19, 7]]
  RWR: [block: [19, 7]]
