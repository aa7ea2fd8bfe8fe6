description: Fake the iso, roll left, and throw to one of three levels
tags: [play-action, middle]
players:
  QB:
    - fake: RB
    - go: [-5, -6.5]
    - progression: [LTE, RTE, FB]
  RB:
    - take: [0.8, -4]
    - carry: [2, -1]
    - protect
  FB: [route: {name: flat, side: left}]
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LTE: [route: corner]
  RTE: [route: cross]
