description: The linebackers set the edges and the nickel fills the middle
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
    - fit: [-7, 1]
    - zone: left-curl
  RLB:
    - fit: [7, 1]
    - zone: right-curl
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
