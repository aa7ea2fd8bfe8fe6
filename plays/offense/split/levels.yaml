description: The back angles in under a shallow cross and a dig
tags: [middle]
players:
  QB:
    - drop: 5
    - wait: 0.7
    - progression: [LWR, RTE, RB]
  RB:
    - protect: left
      until: {after: 0.7, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: {path: [[-6, -0.5], [4.5, 7.5]]}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-18.5, 11.5], [-2, 11]]}]
  RWR: [route: post]
  RTE: [route: {path: [[9, 1.5], [-14, 6]]}]
