description: The back behind the quarterback, with a tight end on the wing
side: offense
players:
  QB: {at: [0, -4], position: QB}
  RB: {at: [0, -7], position: RB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LWR: {at: [-18, -0.8], position: WR}
  TE: {at: [3.3, -1.6], position: TE}
  RWR: {at: [18, -1.5], position: WR}
