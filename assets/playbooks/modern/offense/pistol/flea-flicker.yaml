description: The back takes it, turns and tosses it back for a deep throw
tags: [trick]
players:
  QB:
    - hand-off: RB
    - take: [0, -7.5]
    - progression: [RWR, LWR]
  LG: [protect]
  C: [protect]
  RG: [protect]
  RB:
    - take: [0.8, -4.2]
    - pitch: QB
    - protect
  LWR: [route: cross]
  TE: [protect: right]
  RWR:
    - {block, timeout: 0.8}
    - route: go
