description: Both backs block while a post and a go run deep
tags: [deep]
players:
  QB:
    - drop: 8
    - wait: 0.4
    - progression: [LWR, RWR, RB]
  RB:
    - protect: left
      timeout: 2
    - route: check-down
  FB: [protect: right]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: post]
  RWR: [route: go]
