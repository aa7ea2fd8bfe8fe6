description: Show pass, let the rush come, and hand off behind it
tags: [inside, draw]
players:
  QB:
    - drop: 4
    - hand-off: RB
  RB:
    - wait: 0.7
    - take: [-0.7, -5]
    - carry: [0, 0]
  FB:
    - wait: 0.5
    - block: [0, 4]
  LG:
    - {protect, timeout: 1.3}
    - block
  C:
    - {protect, timeout: 1.3}
    - block
  RG:
    - {protect, timeout: 1.3}
    - block
  LWR: [route: go]
  RWR: [route: go]
