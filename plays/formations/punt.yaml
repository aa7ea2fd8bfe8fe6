description: A line of three, two wings and two gunners
side: offense
unit: punt
players:
  P: {at: [0, -13], position: K}
  LG: {at: [-1.5, -0.6], position: LB}
  C: {at: [0, -0.5], position: TE}
  RG: {at: [1.5, -0.6], position: LB}
  LW: {at: [-3, -2], position: FB}
  RW: {at: [3, -2], position: S}
  LWR: {at: [-18, -0.8], position: WR}
  RWR: {at: [18, -0.8], position: CB}
