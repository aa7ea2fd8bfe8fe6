description: Everybody in a gap, with the safety creeping down
family: run-stop
players:
  LE:
    - fit: [-3, 0]
    - rush: -3
  NT: [rush]
  RE:
    - fit: [3, 0]
    - rush: 3
  MLB:
    - fit: [-1, 2]
    - cover: L2
  LCB: [{cover: L1, cushion: 3}]
  NB:
    - fit: [4, 2.5]
    - cover: R2
  RCB: [{cover: R1, cushion: 3}]
  FS:
    - line-up: 10
    - zone: deep-middle
