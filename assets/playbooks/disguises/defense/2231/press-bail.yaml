description: Shows press, then the corners bail out to three deep
family: zone
tags: [disguise, shows-press]
players:
  LE:
    - {step: [-1, -0.6], timeout: 0.3}
    - rush: -3
  RE:
    - {step: [1, -0.6], timeout: 0.3}
    - rush: 3
  LLB:
    - {cover: L2, cushion: 0, until: {time: 0.5}}
    - zone: left-curl
  RLB:
    - {spy, until: {time: 0.5}}
    - zone: right-curl
  LCB:
    - {cover: L1, cushion: 0, until: {time: 0.5}}
    - zone: left-third
  NB:
    - {cover: R2, cushion: 0, until: {time: 0.5}}
    - zone: hole
  RCB:
    - {cover: R1, cushion: 0, until: {time: 0.5}}
    - zone: right-third
  FS: [zone: deep-middle]
