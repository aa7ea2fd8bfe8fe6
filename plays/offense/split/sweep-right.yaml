description: The back runs wide, behind the tight end and a receiver
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [0.9, -3]
    - carry: [10, 1]
  LG: [block]
  C: [block: [2, 3]]
  RG: [block: [3.5, 1]]
  LWR: [block: [-15, 7]]
  RWR: [block: [15, 6]]
  RTE: [block: [5, 4.5]]
