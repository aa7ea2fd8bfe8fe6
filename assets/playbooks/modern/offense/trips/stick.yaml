description: A go, a flat and a stick on one side, and a slant on the other
tags: [quick, short-yardage]
players:
  QB:
    - drop: 6
    - progression: [TE, SLOT, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: slant]
  TE: [route: stick]
  SLOT: [route: {name: quick-out, depth: 3}]
  RWR: [route: go]
