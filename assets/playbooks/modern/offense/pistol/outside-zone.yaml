description: Everybody reaches to the right, and leaves the back-side end
tags: [outside, motion]
players:
  QB: [hand-off: RB]
  LG: [{block: [0, 1], leave: left-end}]
  C: [block]
  RG: [block]
  RB:
    - take: [1.5, -3]
    - carry: [6, 1.5]
  LWR: [block]
  TE: [block: [6, 2]]
  RWR:
    - shift: [9, -1.5]
    - {block, man: right-backer}
