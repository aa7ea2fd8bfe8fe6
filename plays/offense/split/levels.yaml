description: A dig behind a shallow cross, with a post to hold the safety
tags: [middle]
players:
  QB:
    - drop: 7.5
    - wait: 0.6
    - progression: [LWR, RTE, RB]
  RB: [route: angle]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: dig]
  RWR: [route: post]
  RTE: [route: drag]
