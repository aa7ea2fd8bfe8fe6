description: Fake left and roll right, to three levels
tags: [play-action, middle, goal-line]
players:
  QB:
    - fake: RB
    - go: [3.5, -7.5]
    - progression: [RWR, TE, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [-0.8, -4.2]
    - protect: left
  LWR: [route: cross]
  TE:
    - {protect, timeout: 0.9}
    - route: {path: [[6.5, 0], [21.5, 4.5]]}
  RWR: [route: {path: [[16, 8.5], [27.5, 15]]}]
