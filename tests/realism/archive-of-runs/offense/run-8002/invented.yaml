description: A pitch to WR2, outside right
tags: [outside, invented]
players:
  QB: [pitch: WR2]
  OL1: [{block, man: mike}]
  OL2: [pull: [2.5, 8]]
  FB: [protect: left]
  RB: [{block, man: right-safety}]
  WR1:
    - motion: [-28, -1.5]
    - block
  WR2:
    - take: [4, -3.5]
    - carry: [12.5, 6.5]
  WR3: [block: [5.5, 11.5]]
