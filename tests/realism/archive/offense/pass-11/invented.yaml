description: Play-action with 4 out, led by FB at 14 yards on the left
tags: [middle, play-action, invented]
players:
  QB:
    - fake: WR2
    - {go: [-4.5, -9.5], settle: true}
    - wait: {any: [{time: 5.5}, {pressure: 6}]}
    - throw: any
  OL1: [protect: left]
  OL3: [protect]
  OL2: [protect: left]
  WR1: [route: {path: [[21, 19.5], [30, 28], [16, 25]]}]
  FB: [route: {path: [[29, 12.5], [-1, 14]]}]
  WR3: [route: {path: [[30, 19.5], [30, 30]]}]
  WR2:
    - take: [0.5, -6.5]
    - route: {path: [[-2, 8.5]]}
