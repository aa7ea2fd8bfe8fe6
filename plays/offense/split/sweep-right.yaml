description: The back runs wide, behind the tight end and a receiver
tags: [outside]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-0.5, -2.5]
    - carry: [6.5, 3.5]
  LG: [block]
  C: [block: [2, 3]]
  RG: [block: [3.5, 1]]
  LWR: [block: [-20, 8]]
  RWR: [block: [19, 4.5]]
  RTE: [block: [6, 4.5]]
