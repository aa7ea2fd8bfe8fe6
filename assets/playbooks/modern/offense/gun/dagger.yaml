description: The slot clears out for the dig, and is hot against a blitz
tags: [middle]
players:
  QB:
    - drop: 6
    - wait: 0.3
    - progression: [RWR, SLOT, RB]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - {protect: right, until: {after: 0.6, not: blitz}}
    - route: flat
  LWR: [route: out]
  SLOT:
    - route: seam
      branches: [{when: blitz, route: {path: [[0, 5]]}}]
  RWR: [route: dig]
