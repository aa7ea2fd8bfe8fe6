description: The quarterback reads the end, and keeps it if he crashes
tags: [inside, option]
players:
  QB:
    - {option: RB, key: right-end}
    - carry: [6, 1]
  LG: [block]
  C: [block]
  RG: [block: [1, 4]]
  RB:
    - take: [0, -3.5]
    - carry: [-2, 2]
  LWR: [block]
  SLOT: [block: [7, 5]]
  RWR: [block]
