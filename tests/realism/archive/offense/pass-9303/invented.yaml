description: A pass with 4 out, led by RB1 at 40 yards on the left
tags: [deep, invented]
players:
  QB:
    - choose:
        - {when: {time: 2.7, open: {who: RB1, by: 5}}, throw: RB1}
        - {when: {pressure: 5.5}, throw: RB1}
      timeout: 1.7
      else: {throw: RB1}
  OL1: [protect]
  OL2: [protect]
  RB1: [route: {path: [[-30, 17.5], [-29.5, 40]]}]
  TE2:
    - {protect, timeout: 0.6}
    - route: {path: [[-4.5, 33], [-30, 46.5]]}
  TE1:
    - motion: [-7.5, -10]
    - route: {path: [[-2, 0.5], [-2, 14]]}
  RB2: [block: [14.5, -1]]
  TE3: [route: {path: [[-17.5, 5], [-20.5, 14]], settle: true}]
