description: A post and a go, with the fullback as an outlet
tags: [deep]
players:
  QB:
    - drop: 4
    - wait: 1.1
    - progression: [RWR, LWR, FB]
  RB:
    - protect: left
      until: {after: 0.3, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: {path: [[-4, 0], [-4, 4.5]], settle: true}
  FB:
    - {protect: right, timeout: 0.3}
    - route: {path: [[3, -1], [16, 2.5]]}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-20.5, 9.5], [-11, 35.5]]}]
  RWR: [route: {name: go, depth: 10}]
