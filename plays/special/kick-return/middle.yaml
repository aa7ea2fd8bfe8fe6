description: Drop back, then block for a return up the middle
players:
  L1:
    - go: [-10, 36]
    - block
  L2:
    - go: [-4, 36]
    - block
  R2:
    - go: [4, 36]
    - block
  R1:
    - go: [10, 36]
    - block
  LW:
    - go: [-6, 45]
    - block
  MW:
    - go: [0, 50]
    - block
  RW:
    - go: [6, 45]
    - block
  KR: [field]
