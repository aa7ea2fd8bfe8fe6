description: A pitch to RB2, outside right
tags: [outside, invented]
players:
  QB:
    - fake: RB1
    - pitch: RB2
  OL1: [{block, man: left-corner}]
  OL3: [block]
  OL2: [block]
  WR2: [protect: right]
  WR1: [block: [-22, 15]]
  RB2:
    - take: [-11.5, -6]
    - carry: [6, 12]
  RB1:
    - take: [-0.5, -4]
    - carry: [20, -2]
