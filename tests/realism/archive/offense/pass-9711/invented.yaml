description: Play-action with 2 out, led by RB2 at 5 yards on the right
tags: [quick, play-action, invented]
players:
  QB:
    - fake: RB1
    - choose:
        - {when: {time: 0.3, open: {who: RB2, by: -1}}, throw: RB2}
        - {when: {pressure: 8}, throw: any}
      timeout: 0.2
      else: {throw: any}
  OL2: [protect]
  OL4: [protect]
  OL1: [protect: right]
  OL3: [protect]
  FB: [route: {path: [[-30, -6], [1.5, 7.5], [-10, 37]]}]
  RB2: [route: {path: [[7.5, 0], [13.5, 5]]}]
  RB1:
    - take: [0.5, -3]
    - protect: right
