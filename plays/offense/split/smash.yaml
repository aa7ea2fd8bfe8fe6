description: A hitch under a corner route, to put the cornerback in two minds
tags: [middle]
players:
  QB:
    - drop: 7.5
    - wait: 0.8
    - progression: [RTE, RWR, LWR]
  RB:
    - {protect, timeout: 1.8}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: comeback]
  RWR: [route: hitch]
  RTE: [route: corner]
