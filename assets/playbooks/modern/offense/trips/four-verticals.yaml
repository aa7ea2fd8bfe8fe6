description: Four deep, with the tight end hot against a blitz
tags: [deep]
players:
  QB:
    - drop: 7
    - wait: 0.6
    - progression: [SLOT, LWR, TE, RWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  TE:
    - route: {path: [[6, 7], [-8, 26]]}
      branches: [{when: blitz, route: {path: [[12, 4]], settle: true}}]
  SLOT: [route: seam]
  RWR: [route: comeback]
