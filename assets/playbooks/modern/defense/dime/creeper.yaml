description: The linebacker shows blitz and drops, and the nickel comes
family: blitz
tags: [disguise]
players:
  LE: [stunt: RE]
  RE: [rush: -1]
  MLB:
    - shift: [0, 1.5]
    - zone: left-hook
  LCB: [zone: left-third]
  NB: [rush: 3]
  RCB: [zone: right-third]
  LS: [zone: deep-middle]
  RS:
    - line-up: 10
    - zone: right-curl
