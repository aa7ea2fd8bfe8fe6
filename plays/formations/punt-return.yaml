description: Five at the line, two on the gunners and the returner
side: defense
unit: punt
players:
  LE: {at: [-3, 1], position: DL}
  RE: {at: [3, 1], position: DL}
  LLB: {at: [-1, 1.5], position: LB}
  RLB: {at: [1, 1.5], position: LB}
  S: {at: [0, 8], position: S}
  LCB: {at: [-18, 3], position: CB}
  RCB: {at: [18, 3], position: CB}
  KR: {at: [0, 42], position: KR}
