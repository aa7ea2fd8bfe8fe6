description: Play-action, three levels to the right
tags: [play-action, middle]
players:
  QB:
    - fake: RB
    - go: [2, -7]
    - progression: [LWR, RWR, FB]
  RB:
    - take: [-1, -3.8]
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
  LWR: [route: {path: [[-17, 5], [12, 11]]}]
  RWR: [route: go]
