description: The back crosses the quarterback and picks his gap
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [0.4, -3.8]
    - carry: [1, 0]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
  RTE: [block: [4, 4]]
