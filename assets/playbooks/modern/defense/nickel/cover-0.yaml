description: The linebacker walks up and comes, with no help behind
family: blitz
players:
  LE: [rush: -3]
  NT: [rush]
  RE: [rush: 3]
  MLB:
    - shift: [1.2, 2]
    - rush: 1
  LCB: [{cover: L1, cushion: 3, leverage: inside}]
  NB: [cover: R2]
  RCB: [{cover: R1, cushion: 3, leverage: inside}]
  FS:
    - line-up: 8
    - cover: L2
