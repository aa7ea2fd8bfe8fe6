description: "Four deep: nothing gets behind them"
family: zone
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  NT: [rush]
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  MLB: [zone: hole]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-third
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-third
  LS: [zone: left-quarter]
  RS: [zone: right-quarter]
