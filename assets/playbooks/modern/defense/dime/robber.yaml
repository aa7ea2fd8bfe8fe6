description: Shows two deep, and one safety comes down on the third receiver
family: man
tags: [disguise]
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB: [zone: hole]
  LCB: [{cover: L1, cushion: 3}]
  NB: [cover: R2]
  RCB: [{cover: R1, cushion: 3}]
  LS: [zone: deep-middle]
  RS: [cover: R3]
