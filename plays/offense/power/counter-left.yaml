description: A step to the right, then back behind a pulling guard
tags: [inside]
players:
  QB: [hand-off: RB]
  RB:
    - step: [0.4, 0.8]
      timeout: 0.3
    - take: [-0.5, -3.5]
    - carry: [-5.5, 2]
  FB:
    - go: [-3, -2]
    - block: [-6.5, 2.5]
  LG: [block]
  C: [block: [0, -0.5]]
  RG:
    - go: [0.5, -1]
    - block: [-4, 4]
  LTE: [block: [-3, 2.5]]
  RTE: [block]
