description: Go, sail and flat
tags: [medium]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7}
  - progression: [Z, H, Y]
  X:
  - {route: dig}
  Z:
  - {route: go}
  H:
  - route:
      path:
      - [11, 10]
      - [27, 13]
      settle: false
  Y:
  - route:
      path:
      - [10, 1.5]
      - [24, 3]
      settle: false
