description: Four go deep; read the seams first
tags: [deep]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7}
  - progression: [Y, H, Z, X]
  X:
  - {route: go}
  Z:
  - {route: go}
  H:
  - route:
      path:
      - [-8, 10]
      - [-8, 40]
      settle: false
  Y:
  - route:
      path:
      - [8, 10]
      - [8, 40]
      settle: false
