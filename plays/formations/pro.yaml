description: Split backs and two wide receivers
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  RB: {at: [-2, -6], position: RB}
  FB: {at: [2, -6], position: FB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LWR: {at: [-19, -0.8], position: WR}
  RWR: {at: [19, -0.8], position: WR}
