description: A pass with 1 out, led by RB at 20 yards on the right
tags: [deep, invented]
players:
  QB:
    - choose:
        - {when: {time: 1.7, open: {who: RB, by: -2.5}}, throw: RB}
        - {when: {pressure: 3}, scramble}
      timeout: 2.3
      else: {throw: any}
  OL1: [protect: left]
  OL2: [protect: left]
  TE2: [protect: right]
  S: [protect]
  TE1: [block: [-20.5, 4]]
  TE3: [block: [-22.5, 1]]
  RB: [route: {path: [[29.5, 20]], settle: true}]
