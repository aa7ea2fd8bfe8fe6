description: Two linemen, two linebackers, two corners and two deep safeties
side: defense
players:
  LE: {at: [-1.8, 0.9], position: DL}
  RE: {at: [1.8, 0.9], position: DL}
  LLB: {at: [-3, 4], position: LB}
  RLB: {at: [3, 4], position: LB}
  LCB: {at: [-8, 5], position: CB, over: L1}
  RCB: {at: [8, 5], position: CB, over: R1}
  LS: {at: [-8, 13.5], position: S}
  RS: {at: [8, 13.5], position: S}
