description: Play-action, with a post over a deep crosser
tags: [play-action, deep, motion]
players:
  QB:
    - fake: RB
    - drop: 7.5
    - progression: [LWR, RWR, RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [0.8, -4.2]
    - {protect, until: {after: 0.8, not: blitz}}
    - route: check-down
  LWR: [route: post]
  TE: [protect: right]
  RWR:
    - motion: [11, -1.5]
    - route: {path: [[9, 8], [-22, 17]]}
