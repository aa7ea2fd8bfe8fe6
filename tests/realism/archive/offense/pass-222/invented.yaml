description: A pass with 3 out, led by RB at 22 yards on the left
tags: [deep, invented]
players:
  QB:
    - go: [-1.5, -8]
    - go: [-17.5, -2.5]
    - choose:
        - {when: {time: 2.4, open: {who: RB, by: 0}}, throw: RB}
        - {when: {pressure: 4.5}, throw: RB}
      timeout: 2.3
      else: {throw: RB}
  OL1: [protect: right]
  OL3: [protect: right]
  OL2: [protect: right]
  WR1: [protect: left]
  WR2: [route: {path: [[12.5, 5], [30, 20.5]]}]
  RB: [route: {path: [[5, 8.5], [-30, 22]], settle: true}]
  TE: [route: {path: [[30, 15.5], [30, 12.5]]}]
