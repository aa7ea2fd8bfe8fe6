description: The linebackers and the nickel fill the inside gaps
family: run-stop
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
    - fit: [-1.5, 1]
    - cover: L2
  RLB:
    - fit: [1.5, 1]
    - cover: R2
  LCB:
    - cover: L1
      cushion: 2
  NB:
    - fit: [0, 3]
    - zone: hole
  RCB:
    - cover: R1
      cushion: 2
  FS:
    - fit: [0, 10]
    - zone: deep-middle
