description: Downhill behind the right guard
tags: [inside]
players:
  LG: [block]
  C: [block]
  RG: [block]
  QB:
  - {hand-off: RB}
  RB:
  - take: [0.7, -4]
  - carry: [1, 1]
  X:
  - block: [-15, 7]
  Z:
  - block: [15, 7]
  Y: [block]
