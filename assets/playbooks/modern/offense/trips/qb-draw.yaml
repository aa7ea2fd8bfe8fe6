description: Spread them out, show pass and run
tags: [inside, draw]
players:
  QB:
    - {drop: 6, timeout: 0.4}
    - carry: [0, 3]
  LG:
    - {protect, timeout: 0.4}
    - block
  C:
    - {protect, timeout: 0.4}
    - block
  RG:
    - {protect, timeout: 0.4}
    - block
  LWR: [route: go]
  TE: [{block, man: mike}]
  SLOT: [route: go]
  RWR: [route: go]
