description: The tight ends cross, and the tailback wheels behind them
tags: [middle]
players:
  QB:
    - drop: 6
    - progression: [RTE, LTE, RB]
  RB: [route: {name: wheel, side: left}]
  FB:
    - {protect, timeout: 1.1}
    - route: {name: check-down, side: right}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [route: {path: [[1.5, 3], [22, 4]]}]
  RTE: [route: {name: cross, depth: 5}]
