description: Two rush, and the rest drop back to block
players:
  LE: [rush: -1]
  RE: [rush: 1]
  LLB:
    - wait: 1
    - go: [-3, 28]
    - block
  RLB:
    - wait: 1
    - go: [3, 28]
    - block
  S:
    - go: [0, 30]
    - block
  LCB: [cover: L1]
  RCB: [cover: R1]
  KR: [field]
