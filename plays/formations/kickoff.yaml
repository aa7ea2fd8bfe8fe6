description: The kicker and seven cover men
side: offense
unit: kickoff
players:
  K: {at: [0, -1], position: K}
  L1: {at: [-24, -1], position: CB}
  L2: {at: [-15, -1], position: S}
  L3: {at: [-7, -1], position: LB}
  M: {at: [2, -1], position: FB}
  R3: {at: [8, -1], position: LB}
  R2: {at: [15, -1], position: S}
  R1: {at: [24, -1], position: CB}
