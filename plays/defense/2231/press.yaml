description: Tight man, with the nickel on the slot and a linebacker as a spy
family: man
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  LLB:
    - cover: L2
      cushion: 0
  RLB: [spy]
  LCB:
    - cover: L1
      cushion: 0
  NB:
    - cover: R2
      cushion: 0
  RCB:
    - cover: R1
      cushion: 0
  FS: [zone: deep-middle]
