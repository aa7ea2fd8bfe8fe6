description: The back crosses the quarterback and picks his gap
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-0.4, -2.5]
    - carry: [-1.5, 2.5]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block: [-19, 8]]
  RWR: [block: [17.5, 6]]
  RTE: [block: [3.5, 4.5]]
