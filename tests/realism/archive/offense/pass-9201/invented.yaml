description: A pass with 5 out, led by WR1 at 35 yards on the left
tags: [deep, invented]
players:
  QB:
    - choose:
        - {when: {time: 2.2, open: {who: WR1, by: 3.5}}, throw: WR1}
        - {when: {pressure: 3.5}, throw: any}
      timeout: 2.4
      else: {throw: any}
  OL1: [protect: left]
  OL2: [protect]
  TE: [route: {path: [[-16.5, 30], [-20, 40]]}]
  WR2: [route: {path: [[13, 5.5], [-7.5, 14.5]], settle: true}]
  S: [route: {path: [[16, 17], [30, 52], [30, 48]]}]
  WR1: [route: {path: [[-29.5, 35], [-26, 35]]}]
  RB: [route: {path: [[15.5, 23], [22, 55.5]], settle: true}]
