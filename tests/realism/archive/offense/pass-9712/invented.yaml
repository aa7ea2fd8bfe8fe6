description: A pass with 2 out, led by RB3 at 22 yards on the right
tags: [deep, invented]
players:
  QB:
    - {go: [2.5, -5], settle: true}
    - choose:
        - {when: {time: 1.6, open: {who: RB3, by: -1}}, throw: RB3}
        - {when: {pressure: 6.5}, throw: RB3}
      timeout: 0.2
      else: {throw: RB3}
  OL1: [protect]
  OL3: [protect]
  OL2: [block]
  RB3:
    - {protect, timeout: 0.7}
    - route: {path: [[11.5, 8.5], [2, 22]]}
  RB2: [protect]
  RB1: [protect]
  FB: [route: {path: [[-17.5, -6], [-30, 2], [-30, 12.5]], settle: true}]
