play: power/boot-left
steer:
  FB:
  - [1.0, -85, 1]
  - [2.0, -35, 1.0]
  LTE:
  - [1.0, -30, 1]
  - [4.2, 60, 1]
  - [1.8, -10, 1.0]
  RTE:
  - [3.0, 20, 1]
throw: {at: 2.6, to: FB}
