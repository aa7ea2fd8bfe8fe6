description: A pitch to the tailback, with the fullback leading round the end
tags: [outside]
players:
  QB: [pitch: RB]
  RB:
    - take: [6, -5.5]
    - carry: [9, 0]
  FB:
    - go: [6, -2]
    - block: [9, 4]
  LG: [block]
  C: [block: [1.5, 2]]
  RG: [block: [3, 2]]
  LTE: [block: [0, 5]]
  RTE: [block: [5, 3]]
