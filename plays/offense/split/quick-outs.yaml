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
  RWR: [route: {name: hitch, depth: 7.5}]
  RTE: [route: {name: quick-out, depth: 4.5}]
