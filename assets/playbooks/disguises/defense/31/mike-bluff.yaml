description: Shows mike-blitz, then the linebacker drops under two deep
family: zone
tags: [disguise, shows-mike-blitz]
players:
  LE:
    - {step: [-1, -0.6], timeout: 0.3}
    - rush: -3
  NT:
    - {step: [-1, -0.6], timeout: 0.3}
    - rush: -1
  RE:
    - {step: [1, -0.6], timeout: 0.3}
    - rush: 3
  MLB:
    - {rush: 1, until: {time: 0.5}}
    - zone: hole
  LCB:
    - {step: [0, 1], timeout: 0.3}
    - {cover: L1, cushion: 4, until: {time: 0.5}}
    - zone: left-flat
  RCB:
    - {step: [0, 1], timeout: 0.3}
    - {cover: R1, cushion: 4, until: {time: 0.5}}
    - zone: right-flat
  LS:
    - {cover: L2, cushion: 4, until: {time: 0.5}}
    - zone: left-half
  RS:
    - {zone: deep-middle, until: {time: 0.5}}
    - zone: right-half
