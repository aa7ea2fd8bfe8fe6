description: Two rush, and the rest hold up the cover men
players:
  LE: [rush: -1]
  RE: [rush: 1]
  LLB:
    - wait: 1.2
    - block
  RLB:
    - wait: 1.2
    - block
  S:
    - go: [0, 22]
    - block
  LCB: [block]
  RCB: [block]
  KR: [field]
