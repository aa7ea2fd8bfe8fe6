description: Spread them out, show pass and run
tags: [inside, draw]
players:
  QB:
    - {drop: 6.5, timeout: 0.7}
    - carry: [0, 3]
  LG:
    - {protect, timeout: 0.8}
    - block
  C:
    - {protect, timeout: 0.8}
    - block
  RG:
    - {protect, timeout: 0.8}
    - block
  LWR: [route: go]
  TE: [{block, man: mike}]
  SLOT: [route: go]
  RWR: [route: go]
