description: Kick it deep and cover in lanes, with two safeties
players:
  K: [kick: kickoff]
  L1: [pursue]
  L2: [{pursue, pace: 0.6}]
  L3: [pursue]
  M: [pursue]
  R3: [pursue]
  R2: [{pursue, pace: 0.6}]
  R1: [pursue]
