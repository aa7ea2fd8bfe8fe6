description: A pass with 3 out, led by WR at 34.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [-14, -19.5], settle: true, until: {any: [{time: 1.4}, {pressure: 1}]}}
    - wait: {any: [{time: 1.4}, {pressure: 1}]}
    - throw: WR
  OL1: [block: [-2.5, -0.5]]
  OL3: [block: [1.5, -1]]
  OL2: [protect]
  S: [route: {path: [[7, 2.5], [-0.5, -2]]}]
  TE: [protect: left]
  FB:
    - motion: [13.5, -3]
    - wait: 1.7
    - route: {path: [[6.5, 7]], settle: true}
  WR: [route: {path: [[26, 34.5]]}]
