play: split/zone-post
steer:
  QB:
  - [2.0, 270, 1]
  RWR:
  - [4.6, 115, 1]
  - [4.6, -20, 1]
  RTE:
  - [4.8, -50, 1.0]
  - [0.2, 40, 1]
  - [0.6, -75, 1]
throw: {at: 2.4, to: LWR}
