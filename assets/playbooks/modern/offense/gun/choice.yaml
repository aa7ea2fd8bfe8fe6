description: The slot breaks away from his man's leverage, or sits down in a zone
tags: [quick, short-yardage]
players:
  QB:
    - drop: 5
    - wait: 0.8
    - progression: [SLOT, RWR, RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - {protect: right, until: {after: 0.6, not: blitz}}
    - route: flat
  LWR: [route: dig]
  SLOT:
    - go: [12.5, 4]
    - choose:
        - {when: {covered: inside}, route: {path: [[25.5, 10.5]]}}
        - {when: {covered: zone}, route: {path: [[10, 5]], settle: true}}
        - route: {path: [[-10.5, 9]]}
  RWR: [route: go]
