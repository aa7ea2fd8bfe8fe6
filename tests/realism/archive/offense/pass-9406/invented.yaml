description: Play-action with 3 out, led by WR at 46.5 yards on the right
tags: [deep, play-action, invented]
players:
  QB:
    - fake: WR
    - {drop: 9, until: {any: [{time: 4.2}, {pressure: 3.5}]}}
    - wait: {any: [{time: 4.2}, {pressure: 3.5}]}
    - throw: WR
  OL1: [block: [-2.5, 0.5]]
  OL3: [block: [15.5, 10.5]]
  OL2: [block: [4, 1]]
  WR:
    - take: [1, -4.5]
    - route: {path: [[7.5, 16], [30, 46.5]]}
      branches: [{when: {time: 1.2, covered: under}, route: {path: [[14, 19.5]]}}]
  LB: [block: [30, -2.5]]
  S:
    - route: {path: [[22, 31.5], [30, 40.5]], settle: true}
      branches: [{when: {time: 1.5, covered: under}, route: {path: [[-30, 8]]}}]
  RB: [route: {path: [[-30, 5.5], [-22.5, 7]]}]
