play: power/boot-left
steer:
  FB:
  - [1.2, 130, 1]
  - [0.2, 15, 1]
  LTE:
  - [0.8, -25, 1]
  RTE:
  - [2.2, -130, 1]
  - [4.8, 130, 1]
throw: {at: 1.8, to: LTE}
lead: [-0.5, -1.5]
loft: 0.1
move: {make: stiff-arm, from: 1.6, side: 1}
