description: Three linemen and one linebacker, with two safeties
side: defense
players:
  LE: {at: [-2.8, 0.9], position: DL}
  NT: {at: [0, 0.9], position: DL}
  RE: {at: [2.8, 0.9], position: DL}
  MLB: {at: [0, 4.5], position: LB}
  LCB: {at: [-8, 6], position: CB, over: L1}
  RCB: {at: [8, 6], position: CB, over: R1}
  LS: {at: [-6, 12.5], position: S}
  RS: {at: [6, 12.5], position: S}
