description: Clear out the right side and slip the back in behind the rush
tags: [screen]
players:
  QB:
    - drop: 9
    - choose:
        - {when: {all: [{time: 2}, {open: {who: RB, by: -1}}]}, throw: RB}
        - {when: {pressure: 3}, throw: RB}
      timeout: 1.9
      else: throw-away
  RB:
    - {protect, timeout: 0.8}
    - route: {path: [[2, -5], [9, -1]], settle: true}
  LG: [protect]
  C:
    - {protect, timeout: 1.1}
    - go: [6.5, 0.5]
    - block: [5.5, 2.5]
  RG:
    - {protect, timeout: 0.8}
    - go: [7, 0.5]
    - block: [11, 2]
  LWR: [route: post]
  RWR: [route: go]
  RTE: [route: seam]
