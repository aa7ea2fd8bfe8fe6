description: Shows zero, then everybody drops to two deep over four under
family: zone
tags: [disguise, shows-zero]
players:
  LE:
    - {step: [1, -0.8], timeout: 0.3}
    - rush
  RE:
    - {step: [-1, -0.8], timeout: 0.3}
    - rush
  LLB:
    - {rush: -3, until: {time: 0.5}}
    - zone: left-hook
  RLB:
    - {rush: 3, until: {time: 0.5}}
    - zone: right-hook
  LCB:
    - {cover: L1, cushion: 3, until: {time: 0.5}}
    - zone: left-flat
  NB:
    - {cover: L2, until: {time: 0.5}}
    - zone: left-half
  RCB:
    - {cover: R1, cushion: 3, until: {time: 0.5}}
    - zone: right-flat
  FS:
    - {cover: R2, until: {time: 0.5}}
    - zone: right-half
