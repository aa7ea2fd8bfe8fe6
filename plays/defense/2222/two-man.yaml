description: Tight man under two deep safeties
family: man
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [cover: L2]
  RLB: [cover: R2]
  LCB:
    - cover: L1
      cushion: 0
  RCB:
    - cover: R1
      cushion: 0
  LS: [zone: left-half]
  RS: [zone: right-half]
