description: Everybody deep, with the tight end bending inside and the back as an outlet
tags: [deep]
players:
  QB:
    - drop: 7
    - wait: 0.9
    - progression: [LWR, RWR, RTE]
  RB:
    - {protect, timeout: 0.3}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: go]
  RTE: [route: {path: [[12, 9], [1, 31]]}]
