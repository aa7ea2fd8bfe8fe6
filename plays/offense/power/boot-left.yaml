description: Fake the iso, roll left, and throw to one of three levels
tags: [play-action, middle, goal-line]
players:
  QB:
    - fake: RB
    - go: [-4, -6.5]
    - progression: [RTE, FB, LTE]
  RB:
    - take: [0.4, -3.7]
    - carry: [3.5, -1]
    - protect
  FB: [route: {path: [[-6, -1.5], [-20, 3]]}]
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
  RTE: [route: {name: cross, depth: 4.5}]
