description: Shows press, and bails out to three deep
family: zone
tags: [disguise]
players:
  LE: [rush: -3]
  NT: [rush]
  RE: [rush: 3]
  MLB: [zone: left-hook]
  LCB:
    - line-up: 2
    - zone: left-third
  NB: [zone: right-curl]
  RCB:
    - line-up: 2
    - zone: right-third
  FS: [zone: deep-middle]
