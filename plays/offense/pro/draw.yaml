description: Show pass, let the rush come, and hand off behind it
tags: [inside, draw]
players:
  QB:
    - drop: 3
    - hand-off: RB
  RB:
    - wait: 0.2
    - take: [-1, -2.5]
    - carry
  FB: [block: [0, 4]]
  LG:
    - {protect, timeout: 0.3}
    - block
  C:
    - {protect, timeout: 0.2}
    - block
  RG:
    - {protect, timeout: 0.3}
    - block
  LWR: [route: go]
  RWR: [route: go]
