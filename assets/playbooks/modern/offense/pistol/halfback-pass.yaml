description: A toss sweep, until the back pulls up and throws
tags: [trick]
players:
  QB: [pitch: RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [5, -7]
    - go: [10, -6]
    - choose:
        - {when: {open: RWR}, throw: RWR}
        - {when: {pressure: 3}, carry: [16, 1]}
      timeout: 0.8
      else: {carry: [16, 1]}
  LWR: [route: cross]
  TE: [protect: right]
  RWR:
    - {block, timeout: 1}
    - route: go
