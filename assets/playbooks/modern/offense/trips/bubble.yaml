description: A quick screen behind two blockers
tags: [screen]
players:
  QB:
    - wait: 0.3
    - throw: SLOT
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: slant]
  TE: [block: [13, 4]]
  SLOT: [route: {path: [[19.5, -1], [26.5, 1]]}]
  RWR: [{block, man: right-corner}]
