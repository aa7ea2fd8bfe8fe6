description: Spread them out, show pass and run
tags: [inside, draw]
players:
  QB:
    - wait: 0.7
    - carry: [-3, 6]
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
