description: Shotgun, with the tight end flexed into the right slot
side: offense
players:
  QB: {at: [0, -4.5], position: QB}
  RB: {at: [-2, -6], position: RB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LWR: {at: [-19, -0.8], position: WR}
  RWR: {at: [21, -0.8], position: WR}
  RTE: {at: [7, -1.2], position: TE}
