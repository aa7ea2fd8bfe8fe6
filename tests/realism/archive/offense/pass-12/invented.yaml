description: A pass with 5 out, led by FB at 14 yards on the right
tags: [middle, invented]
players:
  QB:
    - drop: 11.5
    - wait: 3
    - progression: [FB, CB, WR2, WR3, WR1]
  OL1: [protect]
  OL2: [protect]
  FB: [route: {path: [[-6.5, 8], [30, 14]]}]
  WR2: [route: {path: [[-18.5, 15.5]]}]
  WR3: [route: {path: [[5.5, -2], [30, 27.5]]}]
  CB: [route: {path: [[-8, 12.5], [-12.5, 31]], settle: true}]
  WR1: [route: {path: [[-30, 1.5], [-30, 5.5]]}]
