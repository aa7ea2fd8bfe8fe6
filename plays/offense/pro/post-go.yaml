description: A post and a go, with the fullback as an outlet
tags: [deep]
players:
  QB:
    - drop: 5.5
    - wait: 0.9
    - progression: [RWR, LWR, FB]
  RB:
    - protect: left
      until: {after: 0.7, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: {path: [[-2, -1], [-3, 3.5]], settle: true}
  FB:
    - {protect: right, timeout: 0.5}
    - route: {path: [[3.5, -1.5], [16, 3.5]]}
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-20.5, 9.5], [-11, 35.5]]}]
  RWR: [route: {name: go, depth: 10}]
