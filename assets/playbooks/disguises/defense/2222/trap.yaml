description: Shows two-man, then the corners let go and sit in the flats
family: zone
tags: [disguise, shows-two-man]
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB:
    - {cover: L2, until: {time: 0.5}}
    - zone: left-hook
  RLB:
    - {cover: R2, until: {time: 0.5}}
    - zone: right-hook
  LCB:
    - {cover: L1, cushion: 0, until: {time: 0.5}}
    - zone: left-flat
  RCB:
    - {cover: R1, cushion: 0, until: {time: 0.5}}
    - zone: right-flat
  LS: [zone: left-half]
  RS: [zone: right-half]
