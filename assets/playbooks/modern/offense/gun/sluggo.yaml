description: A pump fake on the slant, and then the go
tags: [deep]
players:
  QB:
    - drop: 7.5
    - pump: LWR
    - wait: 0.3
    - progression: [LWR, SLOT, RWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB: [protect]
  LWR: [route: {path: [[-20, 2], [-17.5, 4.5], [-21.5, 37.5]]}]
  SLOT: [route: dig]
  RWR: [route: comeback]
