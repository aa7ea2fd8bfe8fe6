description: The back angles in under a shallow cross and a dig
tags: [middle]
players:
  QB:
    - drop: 7.5
    - wait: 0.6
    - progression: [RB, RTE, LWR]
  RB: [route: angle]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {name: dig, depth: 10}]
  RWR: [route: post]
  RTE: [route: {name: drag, depth: 2}]
