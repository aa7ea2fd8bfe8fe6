description: Fake the iso, roll left, and throw to one of three levels
tags: [play-action, middle, goal-line]
players:
  QB:
    - fake: RB
    - go: [-5, -6.5]
    - progression: [RTE, FB, LTE]
  RB:
    - take: [0.8, -4]
    - carry: [2, -1]
    - protect
  FB: [route: {path: [[-4, -1.5], [-14, 1.5]], settle: true}]
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LTE: [route: {name: corner, depth: 7}]
  RTE: [route: {name: cross, depth: 6}]
