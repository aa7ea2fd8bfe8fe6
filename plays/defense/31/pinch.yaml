description: The ends crash and both safeties fill inside
family: run-stop
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  NT: [rush]
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  MLB:
    - fit: [0, 2]
    - zone: hole
  LCB:
    - cover: L1
      cushion: 4.5
  RCB:
    - cover: R1
      cushion: 4.5
  LS:
    - fit: [-3, 3]
    - cover: L2
  RS:
    - fit: [3, 3]
    - cover: R2
