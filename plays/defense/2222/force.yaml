description: The safeties come down outside to force the run in
family: run-stop
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  LLB:
    - fit: [-1, 4.5]
    - zone: left-hook
  RLB:
    - fit: [1, 4.5]
    - zone: right-hook
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-half
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-half
  LS:
    - step: [-1, -0.3]
      timeout: 0.3
    - fit: [-9, 2]
    - zone: left-flat
  RS:
    - step: [1, -0.3]
      timeout: 0.3
    - fit: [9, 2]
    - zone: right-flat
