description: A quick throw to either tight end, with the fullback in the flat
tags: [quick, short-yardage]
players:
  QB:
    - drop: 5.5
    - progression: [RTE, LTE, FB]
  RB: [protect: left]
  FB: [route: {name: flat, side: right}]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [route: {path: [[-2, 4], [-14, 6]]}]
  RTE: [route: {path: [[2.5, 6.5], [8, 7]], settle: true}]
