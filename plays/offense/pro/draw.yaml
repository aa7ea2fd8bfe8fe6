description: Show pass, let the rush come, and hand off behind it
tags: [inside, draw]
players:
  QB:
    - drop: 3.5
    - hand-off: RB
  RB:
    - wait: 0.4
    - take: [-0.7, -3.2]
    - carry
  FB: [block: [0, 4]]
  LG:
    - {protect, timeout: 0.3}
    - block
  C:
    - {protect, timeout: 0.3}
    - block
  RG:
    - {protect, timeout: 0.3}
    - block
  LWR: [route: go]
  RWR: [route: go]
