description: Two linemen, a linebacker, three corners and two safeties
side: defense
players:
  LE: {at: [-1.8, 0.9], position: DL}
  RE: {at: [1.8, 0.9], position: DL}
  MLB: {at: [0, 4.5], position: LB}
  LCB: {at: [-8, 6], position: CB, over: L1}
  NB: {at: [5, 5], position: CB}
  RCB: {at: [8, 6], position: CB, over: R1}
  LS: {at: [-7, 13], position: S}
  RS: {at: [7, 13], position: S}
