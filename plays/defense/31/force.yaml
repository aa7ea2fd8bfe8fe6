description: The safeties come down outside to force the run in
family: run-stop
players:
  LE:
    - step: [-1, -0.6]
      timeout: 0.3
    - rush: -3
  NT: [rush]
  RE:
    - step: [1, -0.6]
      timeout: 0.3
    - rush: 3
  MLB:
    - fit: [0, 4.5]
    - zone: hole
  LCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: left-half
  RCB:
    - step: [0, 1]
      timeout: 0.3
    - zone: right-half
  LS:
    - fit: [-9, 2]
    - zone: left-curl
  RS:
    - fit: [9, 2]
    - zone: right-curl
