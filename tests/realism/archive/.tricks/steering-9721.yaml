play: split/zone-post
steer:
  QB:
  - [2.0, 155, 1]
  RB:
  - [7.0, 110, 1.0]
  LWR:
  - [2.0, 105, 1]
  - [1.6, 95, 1]
  RTE:
  - [4.4, -75, 1]
  - [5.2, 0, 1]
  - [2.0, -125, 1]
throw: {at: 2.4, to: any}
