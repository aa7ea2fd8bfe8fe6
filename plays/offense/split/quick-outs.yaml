description: "Catch and throw: a hitch between two quick outs"
tags: [quick, short-yardage]
players:
  QB:
    - drop: 6
    - progression: [RWR, RTE, LWR, RB]
  RB: [route: swing]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {name: quick-out, depth: 3.5}]
  RWR: [route: {name: hitch, depth: 5.5}]
  RTE: [route: {name: quick-out, depth: 3.5}]
