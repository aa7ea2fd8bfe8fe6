description: "Roll to the right: that corner sits in the flat, under two deep"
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
  LLB: [zone: left-curl]
  MLB: [zone: left-hook]
  RLB: [zone: right-hook]
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-half
  RCB:
    - step: [1, -0.5]
      timeout: 0.3
    - zone: right-flat
  FS: [zone: right-half]
