description: "Catch and throw: a hitch, an out and a slant"
tags: [quick, short-yardage]
players:
  QB:
    - drop: 6
    - progression: [RTE, LWR, RWR]
  RB: [route: swing]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: slant]
  RWR: [route: hitch]
  RTE: [route: quick-out]
