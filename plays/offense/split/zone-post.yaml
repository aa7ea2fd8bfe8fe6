description: Fake the inside zone and throw the post in front of the safety
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 7
    - progression: [LWR, RTE, RWR]
  RB:
    - take: [0.7, -4.4]
    - protect
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LWR: [route: {path: [[-19, 15], [-2, 21]]}]
  RWR: [route: go]
  RTE: [route: {path: [[9, 3], [22, 5]]}]
