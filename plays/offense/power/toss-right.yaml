description: A pitch to the tailback, with the fullback leading round the end
tags: [outside, goal-line]
players:
  QB: [pitch: RB]
  RB:
    - take: [5, -4]
    - carry: [7.5, 1]
  FB:
    - go: [6, -2]
    - block: [9, 4]
  LG: [block]
  C: [block: [1.5, 2]]
  RG: [block: [2.5, 3]]
  LTE: [block: [0, 5]]
  RTE: [block: [5, 2.5]]
