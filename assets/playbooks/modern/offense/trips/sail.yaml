description: Three levels to the sideline
tags: [middle, motion]
players:
  QB:
    - drop: 5.5
    - wait: 0.8
    - progression: [SLOT, TE, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-16.5, 9], [0, 14.5]]}]
  TE:
    - motion: [11, -2.5]
    - route: {path: [[14, 1], [26, 3.5]]}
  SLOT: [route: {path: [[16.5, 8.5], [24, 14.5]]}]
  RWR: [route: go]
