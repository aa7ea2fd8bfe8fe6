description: Everybody squeezes the inside gaps
family: run-stop
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB:
    - fit: [-3, 1]
    - cover: L2
  MLB:
    - fit: [0, 1]
    - zone: hole
  RLB:
    - fit: [3, 1]
    - cover: R2
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  FS:
    - fit: [0, 10]
    - zone: deep-middle
