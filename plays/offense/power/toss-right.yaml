description: A pitch to the tailback, who follows the fullback to the sideline unless he is cut off
tags: [outside, goal-line]
players:
  QB: [pitch: RB]
  RB:
    - take: [8, -6]
    - go: [21, -2]
      until: {pressure: 2.5}
    - carry: [27, 4]
  FB:
    - go: [15, 0]
    - block: [21, 2]
  LG: [block]
  C: [block: [1.5, 2]]
  RG: [block: [5, 1]]
  LTE: [block: [0, 5]]
  RTE:
    - go: [4, 7]
    - block
