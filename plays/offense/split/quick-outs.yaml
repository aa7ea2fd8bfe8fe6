description: "Catch and throw: a hitch between two quick outs"
tags: [quick, short-yardage]
players:
  QB:
    - drop: 4
    - progression: [RWR, RTE, LWR, RB]
  RB: [route: {path: [[-4, -3], [-17.5, 2]]}]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-17.5, 3.5], [-29, 2.5]]}]
  RWR: [route: {path: [[18, 2.5], [29, 6]]}]
  RTE: [route: {path: [[6.5, 6], [5, 5.5]], settle: true}]
