description: Slants behind flats
tags: [short]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 5.5}
  - progression: [Z, Y, X]
  X:
  - {route: slant}
  Z:
  - {route: slant}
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
