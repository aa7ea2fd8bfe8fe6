description: The linebacker and a safety come and an end drops, in front of three deep
family: blitz
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  NT:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 1
  RE:
    - step: [1, 0.3]
      timeout: 0.3
    - zone: right-hook
  MLB: [rush: -1]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  LS: [rush: -3]
  RS: [zone: deep-middle]
