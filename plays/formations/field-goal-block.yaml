description: Six on the line and two who watch for a fake
side: defense
unit: field-goal
players:
  LE: {at: [-2.2, 0.9], position: DL}
  NT: {at: [0, 0.9], position: DL}
  RE: {at: [2.2, 0.9], position: DL}
  LLB: {at: [-4, 1], position: LB}
  RLB: {at: [4, 1], position: LB}
  LCB: {at: [-6, 1], position: CB}
  RCB: {at: [6, 4], position: CB}
  FS: {at: [-2, 7], position: S}
