description: Clear out the right side and slip the back in behind the rush
tags: [screen]
players:
  QB:
    - drop: 8.5
    - choose:
        - {when: {all: [{time: 1.3}, {open: {who: RB, by: -1}}]}, throw: RB}
        - {when: {pressure: 3}, throw: RB}
      timeout: 2.3
      else: throw-away
  RB:
    - {protect, timeout: 0.8}
    - route: {path: [[1.5, -4], [7.5, 0]], settle: true}
  LG: [protect]
  C:
    - {protect, timeout: 0.7}
    - go: [7, 0.5]
    - block: [5.5, 2]
  RG:
    - {protect, timeout: 0.8}
    - go: [7, 0.5]
    - block: [11, 2]
  LWR: [route: post]
  RWR: [route: go]
  RTE: [route: seam]
