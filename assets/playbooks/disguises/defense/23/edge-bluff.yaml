description: Shows double-edge, then both linebackers bail out under three deep
family: zone
tags: [disguise, shows-double-edge]
players:
  LE:
    - {step: [-1, -0.6], timeout: 0.3}
    - rush: -3
  RE:
    - {step: [1, -0.6], timeout: 0.3}
    - rush: 3
  LLB:
    - {rush: -3, until: {time: 0.5}}
    - zone: left-curl
  MLB:
    - {cover: L2, until: {time: 0.5}}
    - zone: hole
  RLB:
    - {rush: 3, until: {time: 0.5}}
    - zone: right-curl
  LCB:
    - {step: [0, 1], timeout: 0.3}
    - {cover: L1, cushion: 3, until: {time: 0.5}}
    - zone: left-third
  RCB:
    - {step: [0, 1], timeout: 0.3}
    - {cover: R1, cushion: 3, until: {time: 0.5}}
    - zone: right-third
  FS: [zone: deep-middle]
