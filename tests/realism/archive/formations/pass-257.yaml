description: Invented, with 1 QB, 2 OL, 2 WR, 1 S, 1 LB, 1 TE
side: offense
players:
  QB: {at: [0, -15], position: QB}
  OL2: {at: [-1.5, -0.5], position: OL}
  OL1: {at: [-8.5, -0.5], position: OL}
  WR2: {at: [-4, -3.5], position: WR}
  S: {at: [0, -9], position: S}
  WR1: {at: [-13.5, -0.5], position: WR}
  LB: {at: [12.5, -1], position: LB}
  TE: {at: [-4.5, -1], position: TE}
