description: Two men on the slot, one inside and one outside
family: man
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB: [cover: L2]
  LCB:
    - line-up: 1.5
    - {cover: L1, cushion: 0}
  NB: [{cover: R2, leverage: outside}]
  RCB: [{cover: R1, cushion: 3}]
  LS: [zone: deep-middle]
  RS:
    - line-up: 9
    - {cover: R2, cushion: 4, leverage: inside}
