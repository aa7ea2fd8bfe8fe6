description: Press man, with inside leverage and a safety in the middle
family: man
players:
  LE: [rush: -3]
  NT: [rush]
  RE: [rush: 3]
  MLB: [cover: L2]
  LCB:
    - line-up: 1.5
    - {cover: L1, cushion: 0, leverage: inside}
  NB: [{cover: R2, leverage: outside}]
  RCB:
    - line-up: 1.5
    - {cover: R1, cushion: 0, leverage: inside}
  FS: [zone: deep-middle]
