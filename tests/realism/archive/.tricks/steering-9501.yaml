play: split/zone-post
steer:
  QB:
  - [0.8, -175, 1]
  - [0.6, -145, 1]
  RB:
  - [4.2, -65, 1.0]
  - [4.0, 35, 0.1]
  LWR:
  - [2.4, -130, 1]
  - [1.8, 5, 1]
  RWR:
  - [6.0, 130, 1]
  - [1.8, -110, 1]
  RTE:
  - [4.4, 5, 1]
  - [7.0, 40, 1]
  - [1.6, 25, 1]
throw: {at: 1.8, to: any}
move: {make: stiff-arm, from: 2.8, side: 0}
