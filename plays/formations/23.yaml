description: Two linemen and three linebackers, with one safety
side: defense
players:
  LE: {at: [-1.8, 0.9], position: DL}
  RE: {at: [1.8, 0.9], position: DL}
  LLB: {at: [-5, 4], position: LB}
  MLB: {at: [0, 4.5], position: LB}
  RLB: {at: [5, 4], position: LB}
  LCB: {at: [-8, 6], position: CB, over: L1}
  RCB: {at: [8, 6], position: CB, over: R1}
  FS: {at: [0, 14.5], position: S}
