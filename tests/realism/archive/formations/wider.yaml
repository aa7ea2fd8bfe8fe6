side: offense
description: Block for 0.3 s, then verticals by the WRs from wide slots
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
  A:
    at: [-28, -0.6]
    position: TE
  B:
    at: [28, -0.6]
    position: RB
  E:
    at: [-18, -0.6]
    position: WR
  G:
    at: [18, -0.6]
    position: WR
