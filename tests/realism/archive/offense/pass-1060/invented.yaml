description: Play-action with 4 out, led by WR2 at 14.5 yards on the right
tags: [middle, play-action, invented]
players:
  QB:
    - fake: CB
    - {go: [5, -3.5], settle: true}
    - choose:
        - {when: {time: 3.6, open: {who: WR2, by: 5}}, throw: WR2}
        - {when: {pressure: 7}, throw: WR2}
      timeout: 4
      else: {throw: WR2}
  OL1: [protect: left]
  OL2: [protect: right]
  WR1: [route: {path: [[-24.5, -3.5], [-30, -8]]}]
  TE: [protect: left]
  CB:
    - take: [3, -2]
    - route: {path: [[-4.5, -6]]}
  WR2: [route: {path: [[30, 14.5]]}]
  LB: [route: {path: [[-23, -2.5], [-11, -5.5], [-9.5, 2.5]]}]
