side: offense
description: Shotgun, two by two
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
    at: [-17, -0.8]
    position: WR
  H:
    at: [-9, -1.5]
    position: RB
  Y:
    at: [9, -1.5]
    position: TE
  Z:
    at: [17, -0.8]
    position: WR
