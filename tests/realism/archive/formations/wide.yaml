side: offense
description: Everyone blocks for 0.4 s, then four verticals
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
    position: WR
  B:
    at: [28, -0.6]
    position: WR
  E:
    at: [-10, -0.6]
    position: RB
  G:
    at: [10, -0.6]
    position: TE
