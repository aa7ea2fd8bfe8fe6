description: Shows double-a, then the linebackers drop under four deep
family: zone
tags: [disguise, shows-double-a]
players:
  LE:
    - {step: [-1, -0.6], timeout: 0.3}
    - rush: -3
  RE:
    - {step: [1, -0.6], timeout: 0.3}
    - rush: 3
  LLB:
    - {rush, until: {time: 0.5}}
    - zone: {at: [-7, 7], radius: 8}
  RLB:
    - {rush, until: {time: 0.5}}
    - zone: {at: [7, 7], radius: 8}
  LCB:
    - {cover: L1, cushion: 3, until: {time: 0.5}}
    - zone: left-third
  RCB:
    - {cover: R1, cushion: 3, until: {time: 0.5}}
    - zone: right-third
  LS:
    - {cover: L2, until: {time: 0.5}}
    - zone: left-quarter
  RS:
    - {cover: R2, until: {time: 0.5}}
    - zone: right-quarter
