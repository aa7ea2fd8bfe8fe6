description: Four deep
family: zone
players:
  LE: [rush: -2]
  RE: [rush: 2]
  MLB: [zone: left-hook]
  LCB:
    - line-up: 7.5
    - zone: left-third
  NB: [zone: right-curl]
  RCB:
    - line-up: 7.5
    - zone: right-third
  LS: [zone: left-quarter]
  RS: [zone: right-quarter]
