description: A pass with 3 out, led by WR2 at 19 yards on the right
tags: [middle, invented]
players:
  QB:
    - drop: 8
    - wait: {any: [{time: 4.2}, {pressure: 3.5}]}
    - throw: any
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  RB: [route: {path: [[23.5, 7], [-9, 15]]}]
  WR1: [route: {path: [[14.5, 13], [-4, 25.5]]}]
  CB: [protect]
  WR2: [route: {path: [[30, 13.5], [30, 19]], settle: true}]
