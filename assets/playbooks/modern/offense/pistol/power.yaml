description: The left guard pulls behind a double team
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  LG: [pull: [2.5, 3]]
  C: [{block, man: nose}]
  RG: [{block, man: right-end}]
  RB:
    - take: [0.8, -3]
    - carry: [2.5, 2]
  LWR: [block]
  TE:
    - {double: RG, timeout: 0.6}
    - block
  RWR: [block]
