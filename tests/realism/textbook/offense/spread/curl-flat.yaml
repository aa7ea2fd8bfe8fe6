description: Curls over flats
tags: [medium]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7}
  - progression: [Z, Y, X]
  X:
  - {route: curl}
  Z:
  - {route: curl}
  H:
  - route:
      path:
      - [-12, 1.5]
      - [-25, 3]
      settle: false
  Y:
  - route:
      path:
      - [12, 1.5]
      - [25, 3]
      settle: false
