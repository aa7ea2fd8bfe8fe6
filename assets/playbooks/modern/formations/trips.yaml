description: An empty backfield, with three receivers to the right
side: offense
players:
  QB: {at: [0, -5], position: QB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LWR: {at: [-19, -0.8], position: WR}
  TE: {at: [7, -1.5], position: TE}
  SLOT: {at: [14, -1.5], position: WR}
  RWR: {at: [22, -0.8], position: WR}
