description: Play-action with 2 out, led by WR at 35 yards on the left
tags: [deep, play-action, invented]
players:
  QB:
    - hand-off: S1
    - take: [4, -7]
    - {drop: 8, until: {any: [{time: 2}, {pressure: 2.5}]}}
    - wait: {any: [{time: 2}, {pressure: 2.5}]}
    - throw: WR
  OL1: [protect: right]
  OL3: [protect]
  OL2: [protect]
  LB: [protect: left]
  S1:
    - take: [-1, -2]
    - pitch: QB
    - route: {path: [[16, 4], [-17.5, 15]]}
  WR: [route: {path: [[-24.5, 35]], settle: true}]
  S2: [protect]
