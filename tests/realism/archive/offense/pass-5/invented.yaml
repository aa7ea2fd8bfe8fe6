description: Play-action with 3 out, led by WR3 at 4.5 yards on the right
tags: [quick, play-action, invented]
players:
  QB:
    - fake: TE
    - {go: [7, -9], settle: true, until: {any: [{time: 1.5}, {pressure: 4.5}]}}
    - wait: {any: [{time: 1.5}, {pressure: 4.5}]}
    - throw: WR3
  OL1: [protect]
  OL3: [protect]
  OL2: [protect: left]
  WR2: [wait]
  WR3: [route: {path: [[22.5, 4.5]]}]
  WR1: [route: {path: [[-30, 6.5], [-19, 10]]}]
  TE:
    - take: [2.5, -8]
    - route: {path: [[-24.5, 6], [-10.5, 33.5]]}
