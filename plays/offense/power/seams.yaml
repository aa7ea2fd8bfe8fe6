description: Play-action, with one tight end up the seam and one to the corner
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 4.5
    - progression: [RTE, LTE, RB]
  RB:
    - take: [-0.4, -2.8]
    - route: {path: [[0, 0.5], [-2, 4.5]], settle: true}
  FB:
    - {protect, timeout: 0.6}
    - route: {name: flat, side: right}
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LTE: [route: seam]
  RTE: [route: {name: corner, depth: 11}]
