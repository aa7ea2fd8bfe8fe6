description: A pass with 5 out, led by WR2 at 35 yards on the left
tags: [deep, invented]
players:
  QB:
    - go: [-5.5, -9.5]
    - choose:
        - {when: {time: 2.4, open: {who: WR2, by: -3}}, throw: WR2}
        - {when: {pressure: 5}, throw: WR2}
      timeout: 2
      else: {throw: WR2}
  OL1: [protect]
  OL2: [protect]
  RB1: [route: {path: [[30, 30], [-15, 60]]}]
  S: [route: {path: [[8.5, 5], [30, 21.5]]}]
  WR2: [route: {path: [[-25, 35]]}]
  RB2: [route: {path: [[24.5, 21.5], [-20.5, 24.5]]}]
  WR1: [route: {path: [[-30, 5], [-30, -3]]}]
