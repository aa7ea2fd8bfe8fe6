description: The tight end comes across to block the end whom the line leaves
tags: [inside, motion]
players:
  QB: [hand-off: RB]
  LG: [block: [0, 4]]
  C: [block]
  RG: [block]
  RB:
    - take: [0.8, -3]
    - carry: [1, 2]
  LWR: [block]
  TE:
    - motion: [-1, -2.2]
    - {block, man: left-end}
  RWR: [block]
