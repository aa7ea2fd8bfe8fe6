description: Two shallow crossers rub, under a dig
tags: [middle, motion]
players:
  QB:
    - drop: 7
    - progression: [LWR, SLOT, RWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - {protect: right, timeout: 0.4}
    - route: wheel
  LWR:
    - motion: [-10, -1.5]
    - route: drag
  SLOT: [route: {name: drag, depth: 3.5}]
  RWR: [route: dig]
