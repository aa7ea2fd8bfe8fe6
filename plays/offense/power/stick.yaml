description: A quick throw to the tight end or the flat
tags: [quick, short-yardage]
players:
  QB:
    - drop: 4.5
    - progression: [RTE, FB, LTE]
  RB: [protect: left]
  FB: [route: {name: flat, side: right}]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [route: quick-out]
  RTE: [route: stick]
