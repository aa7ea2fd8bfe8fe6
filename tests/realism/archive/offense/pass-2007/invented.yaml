description: Play-action with 2 out, led by S at 40 yards on the right
tags: [deep, play-action, invented]
players:
  QB:
    - hand-off: S
    - take: [1.5, -10.5]
    - go: [-0.5, -15.5]
    - wait: 0.2
    - {progression: [S, WR], timeout: 1.7, else: scramble}
  OL1: [protect: right]
  OL2: [protect]
  TE1: [block: [0.5, -4]]
  WR: [route: {path: [[-9, -0.5], [-17, 35]]}]
  S:
    - shift: [0, -1.5]
    - take: [-3.5, -5.5]
    - pitch: QB
    - wait: 0.1
    - route: {path: [[18, 25], [30, 40]]}
  TE2: [protect: left]
  RB: [protect: right]
