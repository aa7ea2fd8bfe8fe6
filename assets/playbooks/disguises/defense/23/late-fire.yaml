description: Shows cover-3, then two linebackers come and the secondary rolls
family: blitz
tags: [disguise, shows-cover-3]
players:
  LE: [rush: -2]
  RE: [rush: 2]
  LLB: [zone: left-curl]
  MLB:
    - {zone: hole, until: {time: 0.5}}
    - rush: 1
  RLB:
    - {zone: right-curl, until: {time: 0.5}}
    - rush: 3
  LCB:
    - {step: [0, 1], timeout: 0.3}
    - {zone: left-third, until: {time: 0.5}}
    - zone: left-half
  RCB:
    - {step: [0, 1], timeout: 0.3}
    - {zone: right-third, until: {time: 0.5}}
    - zone: right-curl
  FS:
    - {zone: deep-middle, until: {time: 0.5}}
    - zone: right-half
