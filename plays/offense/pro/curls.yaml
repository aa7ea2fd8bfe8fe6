description: A curl and an out, over backs in the flats
tags: [middle]
players:
  QB:
    - drop: 4.5
    - wait: 0.6
    - progression: [LWR, RWR, FB]
  RB:
    - protect:
      until: {after: 1.2, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: check-down
  FB: [route: flat]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: {path: [[-16, 10.5], [-26, 12]]}]
  RWR: [route: {path: [[19, 9.5], [12, 8.5]], settle: true}]
