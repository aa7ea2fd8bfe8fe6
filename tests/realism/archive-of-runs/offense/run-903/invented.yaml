description: A hand-off to FB, inside right
tags: [inside, invented]
players:
  QB:
    - fake: WR
    - hand-off: FB
  OL1: [block: [-2.5, -1]]
  OL4:
    - {protect, timeout: 0.5}
    - block
  OL3: [block]
  WR:
    - take: [1, -5.5]
    - carry: [-20, -1]
  TE:
    - wait: 2.6
    - route: {path: [[30, -1], [3.5, 18.5], [30, 14.5]]}
  OL2: [block]
  FB:
    - take: [-1, -0.5]
    - carry: [3, 10]
