description: Play-action with 4 out, led by RB2 at 4 yards on the right
tags: [quick, play-action, invented]
players:
  QB:
    - fake: RB1
    - wait: 1.5
    - {progression: [RB2, RB1, FB, RB3], timeout: 5, else: {throw: any}}
  OL1: [protect: right]
  OL3: [protect]
  OL2: [block: [1, -2]]
  RB2: [route: {path: [[14, 4]]}]
  RB3: [route: {path: [[-22.5, 30.5], [-30, 22.5]]}]
  RB1:
    - take: [-1, -4]
    - route: {path: [[4, 5]]}
  FB: [route: {path: [[-7.5, 19.5], [-30, 22]]}]
