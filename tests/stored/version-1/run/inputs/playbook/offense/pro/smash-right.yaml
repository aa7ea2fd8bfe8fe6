version: 1
description: A hitch under a corner route on the right
tags: [medium]
players:
  QB:
    - drop: 6
    - progression: [FB, RWR, RB]
  RWR: {route: {path: [[14, 6], [14, 4]], settle: true}}
  FB: {route: {path: [[7, 1], [8, 10], [22, 19]]}}
  LWR: {route: {path: [[-14, 30]]}}
  RB:
    - {protect: left, timeout: 1.2}
    - route: {path: [[-4, 3]], settle: true}
  LG: protect
  C: protect
  RG: protect
