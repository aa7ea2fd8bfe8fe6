description: The back angles in under a shallow cross and a dig
tags: [middle]
players:
  QB:
    - drop: 5
    - wait: 1.8
    - progression: [LWR, RTE, RB]
  RB:
    - protect: left
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: {path: [[-5.5, -1], [5, 7.5]]}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-17.5, 11], [-2, 11]]}]
  RWR: [route: post]
  RTE: [route: {path: [[8.5, 3.5], [-15, 6.5]]}]
