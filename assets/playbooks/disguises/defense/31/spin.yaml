description: Shows cover-2, then the safeties spin to one deep over man
family: man
tags: [disguise, shows-cover-2]
players:
  LE: [rush: -2]
  NT: [rush]
  RE: [rush: 2]
  MLB:
    - {zone: hole, until: {time: 0.5}}
    - cover: L2
  LCB:
    - {step: [-1, -0.5], timeout: 0.3}
    - {zone: {at: [-15, 4], radius: 11}, until: {time: 0.5}}
    - {cover: L1, cushion: 3}
  RCB:
    - {step: [1, -0.5], timeout: 0.3}
    - {zone: {at: [15, 4], radius: 11}, until: {time: 0.5}}
    - {cover: R1, cushion: 3}
  LS:
    - {zone: left-half, until: {time: 0.5}}
    - zone: deep-middle
  RS:
    - {zone: right-half, until: {time: 0.5}}
    - cover: R2
