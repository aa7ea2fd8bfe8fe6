description: Kick it deep and cover in lanes
players:
  K: [kick: kickoff]
  L1:
    - step: [0, 10]
    - pursue
  L2:
    - step: [0, 10]
    - pursue
  L3:
    - step: [0, 10]
    - pursue
  M:
    - step: [0, 10]
    - pursue
  R3:
    - step: [0, 10]
    - pursue
  R2:
    - step: [0, 10]
    - pursue
  R1:
    - step: [0, 10]
    - pursue
