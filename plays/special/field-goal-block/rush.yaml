description: Rush the kick
players:
  LE: [rush]
  NT: [rush]
  RE: [rush]
  LLB: [rush]
  RLB: [rush]
  LCB: [rush]
  RCB: [cover: R1]
  FS: [cover: L1]
