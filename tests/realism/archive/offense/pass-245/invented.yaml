description: A pass with 4 out, led by WR1 at 13.5 yards on the right
tags: [middle, invented]
players:
  QB:
    - go: [4.5, -7.5]
    - go: [-2.5, -7.5]
    - choose:
        - {when: {time: 2.3, open: {who: WR1, by: 1}}, throw: WR1}
        - {when: {pressure: 5.5}, throw: WR1}
      timeout: 2.8
      else: {throw: WR1}
  OL1: [protect: left]
  OL3: [protect: right]
  OL2: [protect]
  TE: [route: {path: [[-19.5, -6]]}]
  FB: [route: {path: [[-11.5, 10.5], [2, 6]]}]
  WR1: [route: {path: [[30, 18.5], [30, 13.5]]}]
  WR2: [route: {path: [[-9.5, 5]]}]
