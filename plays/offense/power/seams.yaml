description: Play-action, with both tight ends up the seams
tags: [play-action, deep]
players:
  QB:
    - fake: RB
    - drop: 7
    - progression: [RTE, LTE, RB]
  RB:
    - take: [-0.8, -4]
    - route: {name: flat, side: left}
  FB: [protect]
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
  RTE: [route: {name: corner, depth: 12}]
