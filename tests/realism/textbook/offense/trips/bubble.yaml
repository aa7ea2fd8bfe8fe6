description: Bubble behind two blockers
tags: [screen]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {wait: 0.3}
  - {throw: H}
  X:
  - {route: slant}
  Z:
  - block: [17, 5]
  Y:
  - block: [11, 3]
  H:
  - route:
      path:
      - [13, -3]
      - [20, -1.5]
      settle: false
