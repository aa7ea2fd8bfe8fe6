description: The back runs wide, behind the tight end and a receiver
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [1.2, -3.8]
    - carry: [10, 1]
  LG: [block]
  C: [block: [1, 3]]
  RG: [block: [2.5, 1]]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 7]]
  RTE: [block: [5, 4]]
