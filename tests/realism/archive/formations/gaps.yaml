side: defense
description: Four in the gaps chase the ball; four in man
players:
  LC:
    at: [-8, 3]
    position: CB
    over: L1
  RC:
    at: [8, 3]
    position: CB
    over: R1
  L:
    at: [-4, 4]
    position: S
    over: L2
  R:
    at: [4, 4]
    position: S
    over: R2
  D0:
    at: [-2.6, 0.6]
    position: LB
  D1:
    at: [-0.75, 0.6]
    position: DL
  D2:
    at: [0.75, 0.6]
    position: DL
  D3:
    at: [2.6, 0.6]
    position: LB
