description: The corners press and trail, under two deep safeties
family: man
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB: [cover: L2]
  LCB:
    - line-up: 1.5
    - {cover: L1, cushion: 0, leverage: under}
  NB: [{cover: R2, leverage: inside}]
  RCB:
    - line-up: 1.5
    - {cover: R1, cushion: 0, leverage: under}
  LS: [zone: left-half]
  RS: [zone: right-half]
