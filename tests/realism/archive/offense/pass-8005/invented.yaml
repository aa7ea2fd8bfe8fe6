description: A pass with 5 out, led by WR3 at 27 yards on the right
tags: [deep, invented]
players:
  QB:
    - go: [-1, -13.5]
    - choose:
        - {when: {time: 2.3, open: {who: WR3, by: 5}}, throw: WR3}
        - {when: {pressure: 4}, throw: any}
      timeout: 0.7
      else: {throw: any}
  OL1: [protect: left]
  OL2: [protect: left]
  FB: [route: {path: [[30, 6], [30, 7.5]]}]
  WR2: [route: {path: [[-17.5, -0.5], [10.5, 20.5]]}]
  TE: [route: {path: [[-27, 14.5], [-24, 15]]}]
  WR3: [route: {path: [[13.5, 18], [15.5, 27]]}]
  WR1: [route: {path: [[-30, 5], [-30, 17], [-30, 52.5]]}]
