description: The linebackers plug the middle and a safety fills behind them
family: run-stop
players:
  LE:
    - step: [1, -0.8]
      timeout: 0.3
    - rush
  RE:
    - step: [-1, -0.8]
      timeout: 0.3
    - rush
  LLB:
    - fit: [-2, 1]
    - cover: L2
  RLB:
    - fit: [2, 1]
    - cover: R2
  LCB:
    - cover: L1
      cushion: 2
  RCB:
    - cover: R1
      cushion: 2
  LS:
    - fit: [0, 4]
    - zone: hole
  RS:
    - fit: [3, 10]
    - zone: deep-middle
