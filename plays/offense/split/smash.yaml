description: A hitch under a corner route, to put the cornerback in two minds
tags: [middle]
players:
  QB:
    - drop: 7.5
    - wait: 1.1
    - progression: [RTE, RWR, LWR]
  RB:
    - protect:
      until: {after: 0.6, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: comeback]
  RWR: [route: {name: hitch, depth: 5.5}]
  RTE: [route: {path: [[6, 9.5], [22, 22]]}]
