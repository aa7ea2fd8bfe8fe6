description: The quarterback reads the end, and keeps it if he crashes
tags: [inside, option]
players:
  QB:
    - {option: RB, key: right-end}
    - carry: [7, 1.5]
  LG: [block]
  C: [block]
  RG: [block: [1, 4]]
  RB:
    - take: [0.5, -3]
    - carry: [-1.5, 1.5]
  LWR: [block]
  SLOT: [block: [7, 5]]
  RWR: [block]
