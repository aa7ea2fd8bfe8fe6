description: A pass with 3 out, led by RB1 at 60 yards on the left
tags: [deep, invented]
players:
  QB:
    - {drop: 7.5, until: {any: [{time: 2.4}, {pressure: 5}]}}
    - {pump: RB2, until: {any: [{time: 2.4}, {pressure: 5}]}}
    - wait: {any: [{time: 2.4}, {pressure: 5}]}
    - throw: RB1
  OL1: [protect]
  OL2: [protect]
  TE: [route: {path: [[30, 29], [3.5, 39]]}]
  RB1:
    - route: {path: [[-8, 25], [-18.5, 60]]}
      branches: [{when: {time: 2.6, covered: inside}, route: {path: [[-30, 12.5]]}}]
  WR: [protect: right]
  RB2: [route: {path: [[14, 1.5], [30, 2.5]]}]
  RB3: [wait]
