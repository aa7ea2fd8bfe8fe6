description: Three deep and two under
family: zone
players:
  LE: [rush: -3]
  NT: [rush]
  RE: [rush: 3]
  MLB: [zone: left-hook]
  LCB:
    - line-up: 7.5
    - zone: left-third
  NB: [zone: right-curl]
  RCB:
    - line-up: 7.5
    - zone: right-third
  FS: [zone: deep-middle]
