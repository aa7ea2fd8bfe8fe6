description: A pass with 4 out, led by WR3 at 33.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [4.5, -8], settle: true}
    - wait: {any: [{time: 2.3}, {pressure: 3.5}]}
    - throw: WR3
  OL1: [protect]
  OL2: [protect: right]
  WR1: [route: {path: [[-13.5, 1.5], [-30, 34.5]]}]
  WR3: [route: {path: [[12.5, 6.5], [28.5, 33.5]]}]
  WR2: [route: {path: [[-28, 23.5], [-30, 60]], settle: true}]
  TE: [route: {path: [[-12, 5]]}]
  S: [protect]
