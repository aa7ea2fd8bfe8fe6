description: Fake the inside zone and throw the post in front of the safety
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 6.5
    - progression: [LWR, RTE, RWR]
  RB:
    - take: [2.5, -4.4]
    - protect
  LG:
    - {block, timeout: 1.4}
    - protect
  C:
    - {block, timeout: 1.4}
    - protect
  RG:
    - {block, timeout: 1.4}
    - protect
  LWR: [route: {path: [[-17.5, 14.5], [-0.5, 19]]}]
  RWR: [route: go]
  RTE: [route: {path: [[7, 6], [21, 3]]}]
