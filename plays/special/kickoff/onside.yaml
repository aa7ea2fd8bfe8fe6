description: A short high kick to the right
players:
  K: [kick: onside]
  L1:
    - go: [8, 11]
    - pursue
  L2:
    - go: [8, 11]
    - pursue
  L3:
    - go: [8, 11]
    - pursue
  M:
    - go: [8, 11]
    - pursue
  R3:
    - go: [8, 11]
    - pursue
  R2:
    - go: [8, 11]
    - pursue
  R1:
    - go: [8, 11]
    - pursue
