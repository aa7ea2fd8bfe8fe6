description: A seam clears for a deep dig, over a drag
tags: [deep]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7.5}
  - progression: [Y, Z, H]
  X:
  - {route: go}
  Z:
  - route: {name: dig, depth: 15}
  H:
  - {route: drag}
  Y:
  - route:
      path:
      - [8, 10]
      - [7, 40]
      settle: false
