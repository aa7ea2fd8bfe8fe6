description: Play-action, with a post over a deep crosser
tags: [play-action, deep, motion]
players:
  QB:
    - fake: RB
    - drop: 6
    - progression: [LWR, RWR, RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [0.8, -6.5]
    - {protect, until: {after: 1.4, not: blitz}}
    - route: {path: [[1.5, 0.5], [1.5, 2.5]], settle: true}
  LWR: [route: post]
  TE: [protect: right]
  RWR:
    - motion: [11, -1.5]
    - route: {path: [[7.5, 9], [-24.5, 17.5]]}
