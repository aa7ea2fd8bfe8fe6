description: Nickel, with three corners across and one safety behind them
side: defense
players:
  LE: {at: [-1.8, 0.9], position: DL}
  RE: {at: [1.8, 0.9], position: DL}
  LLB: {at: [-3.5, 4], position: LB}
  RLB: {at: [3.5, 4], position: LB}
  LCB: {at: [-8, 6.5], position: CB, over: L1}
  NB: {at: [0, 7], position: CB}
  RCB: {at: [8, 6.5], position: CB, over: R1}
  FS: {at: [0, 15], position: S}
