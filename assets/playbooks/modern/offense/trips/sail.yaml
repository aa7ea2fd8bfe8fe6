description: Three levels to the sideline
tags: [middle, motion]
players:
  QB:
    - drop: 7
    - wait: 0.4
    - progression: [SLOT, TE, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: dig]
  TE:
    - motion: [11, -2.5]
    - route: flat
  SLOT: [route: out]
  RWR: [route: go]
