description: Fake the zone; post over a cross
tags: [deep, play-action]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {fake: RB}
  - {drop: 8}
  - progression: [Z, X, Y]
  RB:
  - take: [0.7, -4.3]
  - protect
  X:
  - {route: cross}
  Z:
  - {route: post}
  Y:
  - {protect: right, timeout: 1}
  - route:
      path:
      - [7, 2]
      - [18, 3]
      settle: false
