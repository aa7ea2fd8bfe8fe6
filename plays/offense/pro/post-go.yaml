description: Both backs block while a post and a go run deep
tags: [deep]
players:
  QB:
    - drop: 6.5
    - wait: 0.4
    - progression: [RWR, LWR, RB]
  RB:
    - protect: left
      until: {after: 1.6, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB: [protect: right]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-16.5, 9.5], [-7, 34]]}]
  RWR: [route: {name: go, depth: 9}]
