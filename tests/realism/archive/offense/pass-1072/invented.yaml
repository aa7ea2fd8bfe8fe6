description: Play-action with 4 out, led by WR at -4.5 yards on the right
tags: [quick, play-action, invented]
players:
  QB:
    - fake: WR
    - {go: [-18, -9.5], settle: true, until: {any: [{time: 2}, {pressure: 8}]}}
    - wait: {any: [{time: 2}, {pressure: 8}]}
    - throw: any
  OL1: [protect: left]
  OL3: [protect: left]
  OL2: [block]
  TE2: [route: {path: [[3, 5.5]]}]
  RB: [route: {path: [[2, 2.5], [-30, 10]]}]
  TE1: [route: {path: [[-30, -6], [-30, 34]]}]
  WR:
    - take: [4, -10]
    - route: {path: [[30, -3.5], [2.5, -4.5]]}
