description: Fake left and roll right, to three levels
tags: [play-action, middle, goal-line]
players:
  QB:
    - fake: RB
    - go: [5, -6.5]
    - progression: [RWR, TE, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [-0.8, -4.2]
    - protect: left
  LWR: [route: cross]
  TE:
    - {protect, timeout: 0.6}
    - route: flat
  RWR: [route: {path: [[16, 9], [29, 15]]}]
