side: offense
description: Passer 12 yards off the ball runs away from the receivers
players:
  QB:
    at: [12, -1]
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
  A:
    at: [-28, -0.6]
    position: WR
  B:
    at: [-3, -0.6]
    position: WR
  E:
    at: [-24, -0.6]
    position: RB
  G:
    at: [-22, -0.6]
    position: TE
