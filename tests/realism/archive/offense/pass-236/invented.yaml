description: A pass with 5 out, led by RB1 at 60 yards on the left
tags: [deep, invented]
players:
  QB:
    - {go: [-6, -4], until: {any: [{time: 1.7}, {pressure: 5.5}]}}
    - {go: [-15.5, -1], until: {any: [{time: 1.7}, {pressure: 5.5}]}}
    - wait: {any: [{time: 1.7}, {pressure: 5.5}]}
    - throw: RB1
  OL1: [protect: left]
  OL2: [protect]
  WR:
    - wait: 2.6
    - route: {path: [[-22.5, -0.5]]}
  RB1: [route: {path: [[10.5, 33], [-13.5, 60]]}]
  FB1: [route: {path: [[21, 5.5], [-8.5, 3.5]]}]
  RB2:
    - {protect, timeout: 0.7}
    - route: {path: [[30, 2.5], [-15, 30.5]]}
  FB2: [route: {path: [[30, 5.5], [30, 8]]}]
