description: Everybody runs for one spot, and the ball goes up
tags: [hail-mary]
players:
  QB:
    - drop: 8
    - wait: {any: [{time: 3.6}, {hurried: 0.5}]}
    - throw: SLOT
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[12, 60]]}]
  TE: [protect: right]
  SLOT: [route: {path: [[14, 60]]}]
  RWR: [route: {path: [[16, 60]]}]
