description: Play-action, three levels to the right
tags: [play-action, middle]
players:
  QB:
    - fake: RB
    - go: [2.5, -7.5]
    - progression: [RWR, LWR, FB]
  RB:
    - take: [-1.5, -4.5]
    - protect
  FB: [route: {path: [[5, -2], [20, 3]]}]
  LG:
    - {block, timeout: 1.2}
    - protect
  C:
    - {block, timeout: 1.2}
    - protect
  RG:
    - {block, timeout: 1.2}
    - protect
  LWR: [route: {path: [[-15, 4], [16, 9.5]]}]
  RWR: [route: {path: [[16, 14], [29, 21]]}]
