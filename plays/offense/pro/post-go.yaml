description: Both backs block while a post and a go run deep
tags: [deep]
players:
  QB:
    - drop: 7
    - progression: [RWR, LWR, RB]
  RB:
    - protect: left
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB: [protect: right]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {name: post, depth: 9}]
  RWR: [route: {name: go, depth: 9}]
