description: Four up front, a wedge of three and the returner
side: defense
unit: kickoff
players:
  L1: {at: [-16, 11], position: CB}
  L2: {at: [-6, 11], position: LB}
  R2: {at: [6, 11], position: LB}
  R1: {at: [16, 11], position: WR}
  LW: {at: [-9, 35], position: TE}
  MW: {at: [0, 42], position: FB}
  RW: {at: [9, 35], position: TE}
  KR: {at: [0, 62], position: KR}
