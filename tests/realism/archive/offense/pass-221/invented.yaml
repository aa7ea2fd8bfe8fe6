description: A pass with 3 out, led by RB at 32 yards on the left
tags: [deep, invented]
players:
  QB:
    - go: [11, -9.5]
    - go: [-21, -19]
    - wait: 2.5
    - progression: [RB]
  OL1: [protect]
  OL2: [protect]
  TE2: [route: {path: [[20, 19], [-25, 35]]}]
  WR2: [route: {path: [[30, 32], [12.5, 60]], settle: true}]
  WR1: [block: [7.5, 5]]
  RB: [route: {path: [[12, 12], [-25.5, 32]], settle: true}]
  TE1: [protect: left]
