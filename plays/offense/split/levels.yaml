description: The back angles in under a shallow cross and a dig
tags: [middle]
players:
  QB:
    - drop: 5.5
    - wait: 0.9
    - progression: [LWR, RTE, RB]
  RB:
    - protect: left
      until: {after: 0.7, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: angle
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-19.5, 10], [1, 10.5]]}]
  RWR: [route: post]
  RTE: [route: {name: drag, depth: 4.5}]
