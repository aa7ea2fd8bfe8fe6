description: A pass with 3 out, led by WR2 at 11.5 yards on the right
tags: [middle, invented]
players:
  QB:
    - {drop: 8, until: {any: [{time: 2.4}, {pressure: 4}]}}
    - {pump: RB, until: {any: [{time: 2.4}, {pressure: 4}]}}
    - wait: {any: [{time: 2.4}, {pressure: 4}]}
    - throw: WR2
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  FB: [route: {path: [[-3.5, 16.5]]}]
  WR2: [route: {path: [[20.5, 15.5], [6.5, 11.5]]}]
  WR1: [protect]
  RB: [route: {path: [[4.5, 33.5]]}]
