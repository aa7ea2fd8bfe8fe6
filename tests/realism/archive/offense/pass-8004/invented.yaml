description: A pass with 2 out, led by RB1 at 4 yards on the left
tags: [quick, invented]
players:
  QB:
    - drop: 4
    - choose:
        - {when: {time: 2.6, open: {who: RB1, by: 0.5}}, throw: RB1}
        - {when: {pressure: 3.5}, throw: RB1}
      timeout: 0.9
      else: {throw: RB1}
  OL1: [protect]
  OL2: [protect]
  RB1: [route: {path: [[-9.5, 4]]}]
  RB2: [protect]
  RB4: [protect]
  FB: [protect]
  RB3: [route: {path: [[19.5, -2.5], [30, 6], [1.5, 41.5]]}]
