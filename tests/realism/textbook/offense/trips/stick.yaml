description: Stick and flat under a clear-out
tags: [short]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 5.5}
  - progression: [Y, H, X]
  X:
  - {route: slant}
  Z:
  - {route: go}
  H:
  - route:
      path:
      - [14, 1.5]
      - [26, 3]
      settle: false
  Y:
  - {route: stick}
