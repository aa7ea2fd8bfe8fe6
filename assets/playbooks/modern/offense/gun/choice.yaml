description: The slot breaks away from his man's leverage, or sits down in a zone
tags: [quick, short-yardage]
players:
  QB:
    - drop: 6.5
    - wait: 0.3
    - progression: [SLOT, RWR, RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - {protect: right, until: {after: 0.6, not: blitz}}
    - route: flat
  LWR: [route: dig]
  SLOT:
    - go: [11, 4]
    - choose:
        - {when: {covered: inside}, route: {path: [[28, 7]]}}
        - {when: {covered: zone}, route: {path: [[10, 7]], settle: true}}
        - route: {path: [[-8, 8]]}
  RWR: [route: go]
