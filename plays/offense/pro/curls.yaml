description: A curl and an out, over backs in the flats
tags: [middle]
players:
  QB:
    - drop: 5.5
    - wait: 0.6
    - progression: [LWR, RWR, FB]
  RB:
    - protect:
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB: [route: {path: [[4, 0.5], [19, 1]]}]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-13.5, 9.5], [-27, 9]]}]
  RWR: [route: {path: [[17.5, 10.5], [11, 7]], settle: true}]
