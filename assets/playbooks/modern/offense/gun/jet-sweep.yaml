description: The slot takes it at full speed
tags: [outside, motion]
players:
  QB: [hand-off: SLOT]
  LG: [block]
  C: [block: [-1, 1]]
  RG: [block]
  RB: [block: [-3.5, 5]]
  LWR: [{block, man: left-corner}]
  SLOT:
    - motion: [3.5, -3.5]
    - take: [-1, -3.8]
    - carry: [-8, 1]
  RWR: [block]
