description: Inside zone, or a slant behind a linebacker who fills
tags: [quick, option]
players:
  QB:
    - {option: RB, key: right-backer}
    - throw: SLOT
  LG: [block]
  C: [block]
  RG: [block]
  RB:
    - take: [0.3, -4.3]
    - carry: [1, 2]
  LWR: [block]
  SLOT: [route: {path: [[10.5, 0.5], [3, 9]]}]
  RWR: [route: hitch]
