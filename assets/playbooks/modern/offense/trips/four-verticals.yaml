description: Four deep, with the tight end hot against a blitz
tags: [deep]
players:
  QB:
    - drop: 5.5
    - wait: 0.7
    - progression: [SLOT, LWR, TE, RWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  TE:
    - route: {path: [[4.5, 9.5], [-11, 25.5]]}
      branches: [{when: blitz, route: {path: [[14.5, 4]], settle: true}}]
  SLOT: [route: {path: [[13, 9.5], [21, 36]]}]
  RWR: [route: go]
