description: Let the rush in, and throw over it to the halfback behind his guards
tags: [screen]
players:
  QB:
    - drop: 6.5
    - choose:
        - {when: {all: [{time: 2}, {open: {who: RB, by: -1}}]}, throw: RB}
        - {when: {pressure: 3}, throw: RB}
      timeout: 1.4
      else: throw-away
  RB:
    - wait: 0.6
    - route: {path: [[-4, -3], [-7, -1.5]], settle: true}
  FB: [protect]
  LG:
    - {protect, timeout: 1.2}
    - go: [-6, 0.5]
    - block: [-10, 2]
  C:
    - {protect, timeout: 1.2}
    - go: [-4, -0.5]
    - block: [-5, 3]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: post]
