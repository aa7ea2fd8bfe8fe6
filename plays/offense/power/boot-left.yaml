description: Fake the iso, roll left, and throw to one of three levels
tags: [play-action, middle, goal-line]
players:
  QB:
    - fake: RB
    - go: [-3, -5]
    - progression: [RTE, FB, LTE]
  RB:
    - take: [1, -4]
    - carry: [4.5, -2.5]
    - protect
  FB: [route: {path: [[-9.5, -0.5], [-22.5, 6]]}]
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LTE: [route: {path: [[-5, 6.5], [-16.2, 16]]}]
  RTE: [route: {path: [[2.5, 7], [-19, 9]]}]
