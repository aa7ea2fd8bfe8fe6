description: A step to the right, then back behind a pulling guard
tags: [inside]
players:
  QB: [hand-off: RB]
  RB:
    - step: [0.4, 0.8]
      timeout: 0.3
    - take: [-1.2, -4]
    - carry: [-5.5, 1]
  FB:
    - go: [-4, -2]
    - block: [-6.5, 1.5]
  LG: [block]
  C: [block: [0, -0.5]]
  RG:
    - go: [-1.5, -0.5]
    - block: [-4.5, 4]
  LTE: [block: [-2, 2]]
  RTE: [block]
