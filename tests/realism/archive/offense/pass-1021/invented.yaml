description: A pass with 2 out, led by WR at 7.5 yards on the left
tags: [quick, invented]
players:
  QB:
    - {go: [-5, -9], settle: true, until: {any: [{time: 2.6}, {pressure: 4}]}}
    - wait: {any: [{time: 2.6}, {pressure: 4}]}
    - throw: WR
  OL1: [block]
  OL2: [block]
  TE: [protect]
  RB1: [protect: left]
  FB: [route: {path: [[29.5, -6]]}]
  RB2: [block: [25, -1]]
  WR: [route: {path: [[-3.5, 7.5]]}]
