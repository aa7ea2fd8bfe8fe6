description: A delayed pitch to WR2, outside left
tags: [outside, draw, invented]
players:
  QB:
    - wait: 0.2
    - pitch: WR2
  OL2:
    - {protect, timeout: 0.6}
    - block
  OL1:
    - {protect, timeout: 0.5}
    - block
  WR1:
    - go: [14.5, -1]
    - block: [15, 8]
  CB: [route: {path: [[30, 0.5], [15, 26], [30, 31.5]]}]
  WR3: [wait]
  WR4: [route: {path: [[17.5, 16.5], [30, 13.5]]}]
  WR2:
    - take: [-9, -2.5]
    - carry: [-16, -4]
