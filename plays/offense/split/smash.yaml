description: A hitch under a corner route, to put the cornerback in two minds
tags: [middle]
players:
  QB:
    - drop: 6
    - wait: 0.7
    - progression: [RWR, RTE, LWR]
  RB:
    - protect:
      until: {after: 0.8, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-19, 8], [-30, 9]]}]
  RWR: [route: {path: [[21, 7], [20, 6.5]], settle: true}]
  RTE: [route: {path: [[2, 12.5], [22.5, 22]]}]
