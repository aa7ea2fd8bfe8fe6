description: The fullback crosses in front and leads off guard
tags: [inside, short-yardage]
players:
  QB: [hand-off: RB]
  RB:
    - take: [-1.2, -3.6]
    - carry: [-1, 0]
  FB:
    - go: [0.5, -1.5]
    - block: [-1, 4]
  LG: [block]
  C: [block]
  RG: [block]
  LWR: [block]
  RWR: [block]
