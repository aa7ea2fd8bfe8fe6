description: A toss sweep, until the back pulls up and throws
tags: [trick]
players:
  QB: [pitch: RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [4.5, -6.5]
    - {go: [10, -7], until: {any: [{time: 2.2}, {pressure: 4}]}}
    - throw: any
  LWR: [route: cross]
  TE: [protect: right]
  RWR:
    - {block, timeout: 0.5}
    - route: go
