description: A pass with 4 out, led by WR2 at 21.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [10, -2], settle: true}
    - choose:
        - {when: {time: 2.4, open: {who: WR2, by: -3}}, throw: WR2}
        - {when: {pressure: 3.5}, throw: WR2}
      timeout: 0.8
      else: {throw: WR2}
  OL1: [protect]
  OL2: [protect]
  CB:
    - wait: 0.4
    - route: {path: [[30, 2], [30, -2]]}
  S2: [block: [30, 2]]
  WR1: [route: {path: [[-30, 6], [-30, 3.5]]}]
  S1: [route: {path: [[-24, -6], [-26.5, -1.5]], settle: true}]
  WR2: [route: {path: [[-1.5, 6.5], [28, 21.5]]}]
