description: A pass with 2 out, led by RB at 12 yards on the right
tags: [middle, invented]
players:
  QB:
    - go: [-3, -13]
    - wait: {any: [{time: 3}, {pressure: 6.5}]}
    - throw: any
  OL1: [protect: left]
  OL3: [protect: right]
  OL2: [protect: right]
  RB:
    - route: {path: [[2, 12]]}
      branches: [{when: {time: 1.1, covered: inside}, route: {path: [[-30, 24]]}}]
  S: [protect]
  FB: [route: {path: [[3.5, 18.5], [-27.5, 58.5]]}]
  LB: [protect]
