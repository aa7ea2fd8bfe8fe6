description: A step to the right, then back behind a pulling guard
tags: [inside]
players:
  QB: [hand-off: RB]
  RB:
    - step: [0.8, 0.8]
      timeout: 0.4
    - take: [-1.2, -3.2]
    - carry: [-4.5, 1]
  FB:
    - go: [-4, -2]
    - block: [-6.5, 1.5]
  LG: [block]
  C: [block: [1.5, 1]]
  RG:
    - go: [-2, -2]
    - block: [-3, 4]
  LTE: [block: [-2, 2]]
  RTE: [block]
