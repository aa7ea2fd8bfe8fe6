play: split/zone-post
steer:
  QB:
  - [2.2, -150, 1]
  RB:
  - [0.6, 105, 1]
  - [5.0, 65, 1]
  LWR:
  - [1.4, 90, 1]
  RTE:
  - [0.2, -85, 1]
  - [3.2, 125, 1]
throw: {at: 2.8, to: RWR}
