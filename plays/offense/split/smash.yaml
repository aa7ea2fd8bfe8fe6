description: A hitch under a corner route, to put the cornerback in two minds
tags: [middle]
players:
  QB:
    - drop: 8
    - wait: 0.3
    - progression: [RWR, RTE, LWR]
  RB:
    - protect:
      until: {after: 0.8, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-19, 8], [-30, 9]]}]
  RWR: [route: {name: hitch, depth: 4}]
  RTE: [route: {path: [[5.5, 12], [23.5, 23.5]]}]
