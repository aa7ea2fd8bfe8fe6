description: Three steps and a slant, with the backs in the flats
tags: [quick]
players:
  QB:
    - drop: 4.5
    - progression: [LWR, RWR, RB]
  RB: [route: flat]
  FB: [route: flat]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LWR: [route: slant]
  RWR: [route: slant]
