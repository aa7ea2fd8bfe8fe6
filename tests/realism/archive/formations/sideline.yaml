side: offense
description: The snap goes to a passer on the far sideline, away from everyone
players:
  QB:
    at: [29, -1]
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
    at: [-26, -0.6]
    position: WR
  E:
    at: [-24, -0.6]
    position: RB
  G:
    at: [-22, -0.6]
    position: TE
