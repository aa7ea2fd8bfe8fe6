description: Clear out the right side and slip the back in behind the rush
tags: [screen]
players:
  QB:
    - drop: 9
    - choose:
        - {when: {all: [{time: 2.2}, {open: {who: RB, by: -1}}]}, throw: RB}
        - {when: {pressure: 3}, throw: RB}
      timeout: 1.8
      else: throw-away
  RB: [route: {path: [[3, -3], [7, -2]], settle: true}]
  LG: [protect]
  C:
    - {protect, timeout: 0.9}
    - go: [5, 0.5]
    - block: [6, 1.5]
  RG:
    - {protect, timeout: 1.3}
    - go: [7, 0.5]
    - block: [10, 2]
  LWR: [route: post]
  RWR: [route: go]
  RTE: [route: seam]
