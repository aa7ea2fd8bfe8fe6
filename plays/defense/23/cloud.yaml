description: "Five under one deep: nothing short is open"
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
  MLB: [zone: {at: [0, 12], radius: 7}]
  RLB: [zone: right-hook]
  LCB:
    - step: [-1, -0.5]
      timeout: 0.3
    - zone: left-flat
  RCB:
    - step: [1, -0.5]
      timeout: 0.3
    - zone: right-flat
  FS: [zone: deep-middle]
