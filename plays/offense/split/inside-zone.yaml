description: The back crosses the quarterback and picks his gap
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-0.8, -3]
    - carry: [1.5, 1.5]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
  RTE: [block: [4, 4]]
