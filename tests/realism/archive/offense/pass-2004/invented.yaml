description: A pass with 3 out, led by TE at 22 yards on the left
tags: [deep, invented]
players:
  QB:
    - go: [4.5, -14]
    - choose:
        - {when: {time: 2.5, open: {who: TE, by: 1}}, throw: TE}
        - {when: {pressure: 8}, throw: any}
      timeout: 3.3
      else: {throw: any}
  OL1: [protect: right]
  OL3: [block: [8.5, -1]]
  OL2: [block: [18, -4]]
  TE: [route: {path: [[10, 0.5], [-2.5, 22]]}]
  WR1:
    - route: {path: [[1.5, 5], [-11, 40.5], [20, 42.5]], settle: true}
      branches: [{when: {time: 1.1, covered: outside}, route: {path: [[-9.5, 7]]}}]
  WR3:
    - shift: [16.5, -10]
    - wait: 0.7
    - route: {path: [[28, 7], [30, 13]], settle: true}
  WR2: [protect]
