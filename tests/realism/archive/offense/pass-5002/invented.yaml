description: Play-action with 4 out, led by RB at 11 yards on the right
tags: [middle, play-action, invented]
players:
  QB:
    - fake: TE1
    - drop: 8
    - wait: 0.2
    - {progression: [RB, TE2], timeout: 5, else: {throw: any}}
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  RB:
    - shift: [-1.5, -3.5]
    - route: {path: [[2.5, 6.5], [16, 11]], settle: true}
  TE2:
    - wait: 0.8
    - route: {path: [[29, -6], [30, 24.5]]}
  FB: [route: {path: [[-15, 7]]}]
  TE1:
    - take: [-1.5, -7]
    - route: {path: [[2, -3], [10, -8], [9, 26]]}
