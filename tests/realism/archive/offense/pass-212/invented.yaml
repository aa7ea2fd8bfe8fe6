description: A pass with 2 out, led by WR1 at 34.5 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [3.5, -9], settle: true}
    - choose:
        - {when: {time: 6, open: {who: WR1, by: 0}}, throw: WR1}
        - {when: {pressure: 8}, throw: WR1}
      timeout: 1.2
      else: {throw: WR1}
  OL1: [protect: right]
  OL2: [block: [-14, -3]]
  WR1: [route: {path: [[15.5, 27.5], [30, 34.5]]}]
  RB: [protect]
  WR2: [wait]
  CB: [route: {path: [[-14, 9], [-21, 7.5]]}]
  S: [protect: right]
