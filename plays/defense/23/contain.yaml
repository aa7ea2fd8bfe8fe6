description: Set both edges and turn the run back inside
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
    - fit: [-8, 1]
    - zone: left-curl
  MLB:
    - fit: [0, 3]
    - zone: hole
  RLB:
    - fit: [8, 1]
    - zone: right-curl
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  FS:
    - fit: [0, 10]
    - zone: deep-middle
