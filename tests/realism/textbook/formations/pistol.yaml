side: offense
description: Back behind a short shotgun, with a tight end
players:
  QB:
    at: [0, -4]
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
  RB:
    at: [0, -7]
    position: RB
  X:
    at: [-15, -0.8]
    position: WR
  Y:
    at: [3, -0.6]
    position: TE
  Z:
    at: [15, -1.5]
    position: WR
