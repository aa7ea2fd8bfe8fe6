description: A pitch to WR, inside right
tags: [inside, invented]
players:
  QB: [pitch: WR]
  OL1:
    - {protect, timeout: 0.2}
    - block
  OL2: [pull: [-5, 2]]
  WR:
    - take: [-5.5, -7]
    - carry: [0, -4]
  TE:
    - motion: [-29, -3.5]
    - {protect, timeout: 2}
    - block
  FB2: [block: [17.5, 5.5]]
  FB1:
    - wait: 1.9
    - route: {path: [[-21.5, 15.5], [-19.5, 31]]}
  CB: [route: {path: [[-5, 26.5], [2, 30]]}]
