description: The back angles in under a shallow cross and a dig
tags: [middle]
players:
  QB:
    - drop: 7.5
    - wait: 0.6
    - progression: [LWR, RTE, RB]
  RB:
    - protect: left
      until: {after: 0.5, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: angle
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-15.5, 9], [5, 11.5]]}]
  RWR: [route: post]
  RTE: [route: {name: drag, depth: 3}]
