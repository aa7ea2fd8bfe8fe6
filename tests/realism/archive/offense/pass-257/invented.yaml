description: A pass with 4 out, led by S at -2.5 yards on the left
tags: [quick, invented]
players:
  QB:
    - {go: [4, -13.5], settle: true}
    - choose:
        - {when: {time: 6, open: {who: S, by: -0.5}}, throw: S}
        - {when: {pressure: 5}, throw: any}
      timeout: 2.9
      else: {throw: any}
  OL2: [protect: left]
  OL1: [protect: right]
  WR2: [route: {path: [[-15, 23], [16.5, 39.5], [22.5, 60]]}]
  S:
    - wait: 0.1
    - route: {path: [[-24, 0], [-24, -2.5]]}
  WR1:
    - {protect, timeout: 0.7}
    - route: {path: [[-30, 35], [-10, 44.5]]}
  LB: [protect]
  TE: [route: {path: [[-26, 5], [-30, 23], [-6.5, 37.5]]}]
