description: Everybody deep, and the back as an outlet
tags: [deep]
players:
  QB:
    - drop: 8
    - wait: 0.7
    - progression: [RWR, LWR, RTE]
  RB:
    - {protect, timeout: 1.8}
    - route: check-down
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: go]
  RTE: [route: {path: [[6, 9], [1, 35]]}]
