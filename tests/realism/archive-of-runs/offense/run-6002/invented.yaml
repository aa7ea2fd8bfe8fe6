description: A option to WR, outside right
tags: [outside, invented]
players:
  QB:
    - {option: WR, key: right-corner}
    - go: [-1, -3]
    - carry: [29, -4]
  OL1: [{block, man: left-end}]
  OL3: [block]
  OL2: [block]
  RB: [block: [1, 7.5]]
  TE: [block: [4, 5]]
  FB: [block: [0, 2.5]]
  WR:
    - wait: 0.2
    - take: [-0.5, -5]
    - carry: [29, -2]
