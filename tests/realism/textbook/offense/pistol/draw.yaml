description: Show pass and hand off late
tags: [inside, draw]
players:
  LG:
  - {protect: null, timeout: 0.7}
  - block
  C:
  - {protect: null, timeout: 0.7}
  - block
  RG:
  - {protect: null, timeout: 0.7}
  - block
  QB:
  - {drop: 6}
  - {hand-off: RB}
  RB:
  - {wait: 0.7}
  - take: [0.7, -5.7]
  - carry
  X:
  - {route: go}
  Z:
  - {route: go}
  Y:
  - block: [2, 4]
