description: The ends crash and a safety fills inside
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
    - fit: [1, 2]
    - cover: R2
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  LS:
    - fit: [-3, 3]
    - cover: L2
  RS:
    - fit: [3, 10]
    - zone: deep-middle
