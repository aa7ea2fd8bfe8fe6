description: Curls at twelve yards, over backs in the flats
tags: [middle]
players:
  QB:
    - drop: 7
    - wait: 0.4
    - progression: [RWR, LWR, FB]
  RB:
    - {protect, timeout: 1.5}
    - route: check-down
  FB: [route: flat]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: curl]
  RWR: [route: curl]
