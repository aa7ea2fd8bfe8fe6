description: The nickel bails to make two deep, over four under
family: zone
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB: [zone: left-hook]
  RLB: [zone: right-hook]
  LCB:
    - step: [-1, -0.5]
      timeout: 0.3
    - zone: left-flat
  NB: [zone: left-half]
  RCB:
    - step: [1, -0.5]
      timeout: 0.3
    - zone: right-flat
  FS: [zone: right-half]
