description: "Catch and throw: a hitch between two quick outs"
tags: [quick, short-yardage]
players:
  QB:
    - drop: 4
    - progression: [RWR, RTE, LWR, RB]
  RB: [route: swing]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {name: quick-out, depth: 3}]
  RWR: [route: {name: quick-out, depth: 5}]
  RTE: [route: {name: hitch, depth: 6}]
