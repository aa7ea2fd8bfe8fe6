description: The halfback follows the fullback up the middle
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-1, -2.3]
    - carry: [0.5, 2]
  FB: [block]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-19, 7]]
  RWR: [block: [19, 7]]
