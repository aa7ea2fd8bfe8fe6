description: A hitch under a corner route, to put the cornerback in two minds
tags: [middle]
players:
  QB:
    - drop: 7
    - wait: 0.4
    - progression: [RWR, RTE, LWR]
  RB:
    - protect:
      until: {after: 0.8, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-19, 10.5], [-28, 9.5]]}]
  RWR: [route: {path: [[19, 9], [18, 8]], settle: true}]
  RTE: [route: {path: [[2, 12.5], [22.5, 22]]}]
