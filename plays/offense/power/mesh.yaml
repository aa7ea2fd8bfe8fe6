description: The tight ends cross, and the tailback wheels behind them
tags: [middle]
players:
  QB:
    - drop: 6.5
    - progression: [RTE, LTE, RB]
  RB: [route: {path: [[-8.5, -0.5], [-13, 6], [-18, 30.5]]}]
  FB:
    - {protect, timeout: 2.2}
    - route: {path: [[2.5, 1.5], [1.5, 4.5]], settle: true}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [route: {path: [[4.5, 5.5], [18.5, 3]]}]
  RTE: [route: {path: [[0, 8], [-20.5, 9]]}]
