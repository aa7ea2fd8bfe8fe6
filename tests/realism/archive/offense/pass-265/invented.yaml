description: A pass with 3 out, led by WR2 at 18 yards on the right
tags: [middle, invented]
players:
  QB:
    - drop: 11.5
    - wait: 1.1
    - progression: [WR2, WR1, TE]
  OL1: [protect]
  OL3: [protect: right]
  S: [protect: left]
  OL2: [protect: right]
  WR2: [route: {path: [[0.5, 0.5], [23, 18]], settle: true}]
  WR1: [route: {path: [[-7, 5.5], [-30, 15.5]]}]
  TE:
    - {protect, timeout: 0.1}
    - route: {path: [[3.5, 8], [12, 22.5]], settle: true}
