description: Man, with the nose looping round the end
family: man
players:
  LE: [rush: -3]
  NT: [stunt: RE]
  RE: [rush: 0]
  MLB: [cover: L2]
  LCB:
    - line-up: 1.5
    - {cover: L1, cushion: 0}
  NB: [cover: R2]
  RCB: [{cover: R1, cushion: 3}]
  FS: [zone: deep-middle]
