description: Two shallow crossers rub, under a corner and a dig
tags: [short]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7}
  - progression: [H, Y, X]
  X:
  - {route: dig}
  Z:
  - route:
      path:
      - [15, 10]
      - [25, 22]
      settle: false
  H:
  - route:
      path:
      - [-5, 4]
      - [0, 5]
      - [22, 5]
      settle: false
  Y:
  - route:
      path:
      - [5, 5]
      - [0, 6]
      - [-22, 6]
      settle: false
