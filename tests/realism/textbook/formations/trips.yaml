side: offense
description: Shotgun, three to the right
players:
  QB:
    at: [0, -5]
    position: QB
  LG:
    at: [-1.5, -0.6]
    position: OL
  C:
    at: [0, -0.5]
    position: OL
  RG:
    at: [1.5, -0.6]
    position: OL
  X:
    at: [-15, -0.8]
    position: WR
  Y:
    at: [6, -1.5]
    position: TE
  H:
    at: [11, -1.5]
    position: RB
  Z:
    at: [17, -0.8]
    position: WR
