description: Two tight ends and an I backfield
side: offense
players:
  QB: {at: [0, -1.5], position: QB}
  RB: {at: [0, -7], position: RB}
  FB: {at: [0, -4.5], position: FB}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LTE: {at: [-3.2, -0.7], position: TE}
  RTE: {at: [3.2, -0.7], position: TE}
