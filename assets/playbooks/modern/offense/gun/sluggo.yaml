description: A pump fake on the slant, and then the go
tags: [deep]
players:
  QB:
    - drop: 6.5
    - pump: LWR
    - wait: 0.4
    - progression: [LWR, SLOT, RWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB: [protect]
  LWR: [route: {path: [[-20, 3], [-17.5, 5.5], [-20, 35]]}]
  SLOT: [route: dig]
  RWR: [route: comeback]
