description: Show pass, let the rush come, and hand off behind it
tags: [inside, draw]
players:
  QB:
    - drop: 3.5
    - hand-off: RB
  RB:
    - wait: 0.6
    - take: [-0.7, -4.2]
    - carry
  FB: [block: [0, 4]]
  LG:
    - {protect, timeout: 0.5}
    - block
  C:
    - {protect, timeout: 0.5}
    - block
  RG:
    - {protect, timeout: 0.5}
    - block
  LWR: [route: go]
  RWR: [route: go]
