description: The halfback follows the fullback up the middle
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-0.8, -3.6]
    - carry: [0.8, 0]
  FB: [block]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
