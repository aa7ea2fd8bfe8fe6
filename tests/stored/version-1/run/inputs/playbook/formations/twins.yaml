version: 1
side: offense
description: Two receivers to the right
players:
  QB: {at: [0, -5], position: QB}
  RB: {at: [-2, -5], position: RB}
  LG: {at: [-1.5, -0.5], position: OL}
  C: {at: [0, -0.5], position: OL}
  RG: {at: [1.5, -0.5], position: OL}
  LTE: {at: [-3, -0.5], position: TE}
  SLOT: {at: [9, -1.5], position: WR}
  RWR: {at: [16, -0.5], position: WR}
