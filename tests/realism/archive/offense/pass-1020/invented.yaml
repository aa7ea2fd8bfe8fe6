description: A pass with 4 out, led by WR1 at 23.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [-1.5, -6.5], settle: true}
    - pump: WR1
    - wait: {any: [{time: 2}, {pressure: 3.5}]}
    - throw: any
  OL1: [block]
  OL3: [block: [10.5, -3]]
  OL2: [protect: right]
  RB: [route: {path: [[5.5, 10]], settle: true}]
  WR2: [route: {path: [[22.5, 23]]}]
  S: [route: {path: [[-9.5, 6.5], [-30, 20]], settle: true}]
  WR1: [route: {path: [[7, -4.5], [30, 23.5]]}]
