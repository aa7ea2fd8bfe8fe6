description: Everybody deep, and the back as an outlet
tags: [deep]
players:
  QB:
    - drop: 7.5
    - wait: 0.5
    - progression: [RTE, LWR, RWR]
  RB:
    - protect:
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: go]
  RTE: [route: {name: seam, depth: 8}]
