description: The slot takes it at full speed
tags: [outside, motion]
players:
  QB: [hand-off: SLOT]
  LG: [pull: [-7, 1]]
  C: [block]
  RG: [block]
  RB: [block: [-6, 1]]
  LWR: [{block, man: left-corner}]
  SLOT:
    - motion: [4.5, -3.5]
    - take: [-0.5, -4]
    - go: [-11, -3]
    - carry: [-17, 2]
  RWR: [block]
