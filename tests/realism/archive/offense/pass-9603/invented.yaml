description: A pass with 4 out, led by WR4 at 1.5 yards on the right
tags: [quick, invented]
players:
  QB:
    - choose:
        - {when: {time: 6, open: {who: WR4, by: 1}}, throw: WR4}
        - {when: {pressure: 5.5}, throw: any}
      timeout: 2.5
      else: {throw: any}
  OL1: [protect]
  OL3: [protect]
  OL2: [protect]
  WR4: [route: {path: [[13.5, 1.5]]}]
  WR1: [route: {path: [[-7.5, 29.5], [30, 31]]}]
  WR2: [route: {path: [[-18, 9]], settle: true}]
  WR3:
    - route: {path: [[13, 0], [-26.5, 37]], settle: true}
      branches: [{when: {time: 1.5, covered: under}, route: {path: [[4, 8.5]]}}]
