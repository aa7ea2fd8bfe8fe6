description: A option to WR, inside left
tags: [inside, invented]
players:
  QB:
    - {option: WR, key: right-backer}
    - go: [-1.5, 1.5]
    - carry: [-29, 2]
  OL1: [block]
  OL3: [block]
  OL2: [block]
  TE2: [route: {path: [[-25.5, 6], [-7.5, -0.5]], settle: true}]
  TE1: [block: [-16, 3]]
  LB:
    - route: {path: [[-30, -4], [-7, 34], [0, 43.5]], settle: true}
      branches: [{when: {time: 2.1, covered: inside}, route: {path: [[-10.5, 1]]}}]
  WR:
    - take: [0, -3.5]
    - carry: [-1.5, -3]
