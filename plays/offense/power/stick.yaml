description: A quick throw to the fullback in the flat, or the tight end inside him
tags: [quick, short-yardage]
players:
  QB:
    - drop: 4.5
    - progression: [FB, RTE, LTE]
  RB: [protect: left]
  FB: [route: {name: flat, side: right}]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [route: quick-out]
  RTE: [route: {name: stick, depth: 6}]
