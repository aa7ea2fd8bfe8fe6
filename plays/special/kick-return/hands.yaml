description: Stay up for an onside kick
players:
  L1: [wait]
  L2: [wait]
  R2: [wait]
  R1: [wait]
  LW: [wait]
  MW: [wait]
  RW: [wait]
  KR: [field]
