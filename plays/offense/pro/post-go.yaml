description: A post and a go, with the fullback as an outlet
tags: [deep]
players:
  QB:
    - drop: 5
    - wait: 0.4
    - progression: [RWR, LWR, FB]
  RB:
    - protect: left
      until: {after: 1.6, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB:
    - {protect: right, timeout: 0.3}
    - route: flat
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-20.5, 9.5], [-11, 35.5]]}]
  RWR: [route: {name: go, depth: 10}]
