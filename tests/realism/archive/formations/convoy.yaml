side: offense
description: Sideline passer behind four blockers
players:
  QB:
    at: [28, -3]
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
    at: [27, -0.6]
    position: WR
  B:
    at: [29, -0.6]
    position: WR
  E:
    at: [23, -0.6]
    position: RB
  G:
    at: [25, -0.6]
    position: TE
