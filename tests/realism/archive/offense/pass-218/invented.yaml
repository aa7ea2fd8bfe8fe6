description: A pass with 4 out, led by FB at 52.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - go: [-10.5, -9.5]
    - go: [-1.5, -1]
    - wait: 0.2
    - {progression: [FB, WR2, RB, WR1], timeout: 5, else: scramble}
  OL2: [protect]
  OL1: [protect]
  OL3: [protect]
  RB: [route: {path: [[-8, 22], [-30, 21]]}]
  WR2: [route: {path: [[-1, -3], [-30, 22]]}]
  FB: [route: {path: [[-1, -5], [26.5, 27.5], [30, 52.5]]}]
  WR1: [route: {path: [[-14.5, 12], [-4.5, 22]]}]
