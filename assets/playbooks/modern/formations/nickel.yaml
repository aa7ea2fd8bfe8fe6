description: Three linemen, a linebacker, three corners and a safety
side: defense
players:
  LE: {at: [-2.6, 0.9], position: DL}
  NT: {at: [0, 0.9], position: DL}
  RE: {at: [2.6, 0.9], position: DL}
  MLB: {at: [0, 4.5], position: LB}
  LCB: {at: [-8, 6], position: CB, over: L1}
  NB: {at: [6, 5.5], position: CB}
  RCB: {at: [8, 6], position: CB, over: R1}
  FS: {at: [0, 14], position: S}
