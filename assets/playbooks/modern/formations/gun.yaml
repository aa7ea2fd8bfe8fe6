description: Shotgun, with three wide receivers and the back beside the quarterback
side: offense
players:
  QB: {at: [0, -5], position: QB}
  RB: {at: [2, -5.5], position: RB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LWR: {at: [-20, -0.8], position: WR}
  SLOT: {at: [11, -1.5], position: WR}
  RWR: {at: [21, -0.8], position: WR}
