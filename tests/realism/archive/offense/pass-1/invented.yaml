description: A pass with 4 out, led by RB at 23 yards on the left
tags: [deep, invented]
players:
  QB:
    - go: [-10, -5.5]
    - go: [6.5, -1]
    - wait: 2.2
    - {progression: [RB], timeout: 1.5, else: scramble}
  OL1: [protect: right]
  OL3: [protect: right]
  OL2: [protect: right]
  RB: [route: {path: [[-9, 7], [-30, 23]], settle: true}]
  TE1:
    - wait: 3
    - route: {path: [[10, 2]]}
  TE2: [route: {path: [[14, -5], [26, 5]]}]
  S: [route: {path: [[27, 33.5], [30, 28.5], [14.5, 33.5]]}]
