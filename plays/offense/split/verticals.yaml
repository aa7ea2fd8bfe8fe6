description: Everybody deep, with the tight end bending inside and the back as an outlet
tags: [deep]
players:
  QB:
    - drop: 6.5
    - wait: 0.8
    - progression: [LWR, RWR, RTE, RB]
  RB:
    - protect:
      until: {after: 0.5, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: {path: [[-2, 0], [-8.5, 6]], settle: true}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: go]
  RTE: [route: {path: [[12, 9], [1, 31]]}]
