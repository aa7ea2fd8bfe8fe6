description: A pass with 4 out, led by WR at 3.5 yards on the left
tags: [quick, invented]
players:
  QB:
    - choose:
        - {when: {time: 2.4, open: {who: WR, by: 1.5}}, throw: WR}
        - {when: {pressure: 5}, throw: WR}
      timeout: 2.2
      else: {throw: WR}
  OL1: [protect: right]
  OL2: [protect: right]
  TE: [route: {path: [[6, 5.5]]}]
  FB: [route: {path: [[-6.5, 21.5]]}]
  RB2: [route: {path: [[15.5, -6], [-9, 1]]}]
  RB1: [wait]
  WR: [route: {path: [[-8.5, 3.5]]}]
