description: Hitches under corners
tags: [medium]
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - {drop: 7}
  - progression: [Y, Z, X]
  X:
  - {route: hitch}
  Z:
  - {route: hitch}
  H:
  - {route: corner}
  Y:
  - {route: corner}
