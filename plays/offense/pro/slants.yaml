description: Three steps and a slant, with the backs in the flats
tags: [quick]
players:
  QB:
    - drop: 4.5
    - progression: [LWR, RWR, RB]
  RB:
    - protect: left
      until: {after: 0.5, not: {in: {who: opponent, across: [-7, 7], depth: [-12, 2], count: 4}}}
    - route: flat
  FB: [route: flat]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: slant]
  RWR: [route: slant]
