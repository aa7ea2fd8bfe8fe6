description: Let the rush in, and throw over it to the halfback behind his guards
tags: [screen]
players:
  QB:
    - drop: 5.5
    - choose:
        - {when: {all: [{time: 1.5}, {open: {who: RB, by: -1}}]}, throw: RB}
        - {when: {pressure: 3}, throw: RB}
      timeout: 2
      else: throw-away
  RB:
    - wait: 0.3
    - route: {path: [[-4, -4], [-7.5, 0]], settle: true}
  FB: [protect]
  LG:
    - {protect, timeout: 0.5}
    - go: [-7.5, 2.5]
    - block: [-9.5, 2.5]
  C:
    - {protect, timeout: 1.7}
    - go: [-4.5, -0.5]
    - block: [-6, 3]
  RG: [protect]
  LWR: [route: go]
  RWR: [route: post]
