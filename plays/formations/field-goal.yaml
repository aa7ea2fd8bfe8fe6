description: A wall of seven in front of the kicker
side: offense
unit: field-goal
players:
  K: {at: [0, -7], position: K}
  LG: {at: [-1.5, -0.6], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.6], position: OL}
  LTE: {at: [-3, -0.7], position: TE}
  RTE: {at: [3, -0.7], position: TE}
  LW: {at: [-4.2, -1.8], position: FB}
  RW: {at: [4.2, -1.8], position: LB}
