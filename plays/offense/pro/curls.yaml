description: A curl and a comeback, over backs in the flats
tags: [middle]
players:
  QB:
    - drop: 7
    - wait: 0.4
    - progression: [LWR, RWR, FB]
  RB:
    - protect:
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB: [route: flat]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-20, 11], [-30, 9]]}]
  RWR: [route: {path: [[20, 12], [16, 9.5]], settle: true}]
