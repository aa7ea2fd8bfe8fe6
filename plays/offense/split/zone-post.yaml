description: Fake the inside zone and throw the post behind the safety
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 5
    - progression: [LWR, RWR, RTE]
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
  LWR: [route: {name: post, depth: 11}]
  RWR: [route: {path: [[21.5, 11.5], [29, 13]]}]
  RTE: [route: {path: [[2, 4], [-17, 11.5]]}]
