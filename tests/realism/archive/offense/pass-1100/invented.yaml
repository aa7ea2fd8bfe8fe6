description: Play-action with 3 out, led by RB at 35 yards on the right
tags: [deep, play-action, invented]
players:
  QB:
    - fake: CB1
    - drop: 4
    - choose:
        - {when: {time: 1.3, open: {who: RB, by: 1}}, throw: RB}
        - {when: {pressure: 4}, throw: RB}
      timeout: 1.7
      else: {throw: RB}
  OL1: [block]
  OL3: [block]
  OL2: [block]
  CB2:
    - {protect, timeout: 0.8}
    - route: {path: [[30, 13.5], [-8, 12.5]], settle: true}
  RB: [route: {path: [[13.5, 35]]}]
  WR:
    - shift: [-29, -4.5]
    - route: {path: [[-30, 29]]}
  CB1:
    - take: [0, -4.5]
    - block: [14, -3]
