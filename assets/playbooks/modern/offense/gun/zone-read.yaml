description: The quarterback reads the end, and keeps it if he crashes
tags: [inside, option]
players:
  QB:
    - {option: RB, key: right-end}
    - go: [6, -3]
    - carry: [9, 2]
  LG: [block]
  C: [block]
  RG: [block]
  RB:
    - take: [0.3, -4.3]
    - carry: [-2, 2]
  LWR: [block]
  SLOT: [block]
  RWR: [block]
