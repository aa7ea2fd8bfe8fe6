description: Fake the inside zone and throw the post behind the safety
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 7
    - progression: [LWR, RWR, RTE]
  RB:
    - take: [0.4, -3.8]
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
  LWR: [route: {name: post, depth: 10}]
  RWR: [route: {name: out, depth: 9}]
  RTE: [route: {name: cross, depth: 6}]
