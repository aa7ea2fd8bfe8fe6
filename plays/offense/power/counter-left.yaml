description: A step to the right, then back behind a pulling guard
tags: [inside]
players:
  QB: [hand-off: RB]
  RB:
    - step: [1, 0.3]
      timeout: 0.4
    - take: [-0.6, -4.3]
    - carry: [-4, 0]
  FB:
    - go: [-3.5, -1.5]
    - block: [-6, 3]
  LG: [block]
  C: [block: [1.5, 1]]
  RG:
    - go: [-2, -2]
    - block: [-3, 4]
  LTE: [block: [-2, 2]]
  RTE: [block]
