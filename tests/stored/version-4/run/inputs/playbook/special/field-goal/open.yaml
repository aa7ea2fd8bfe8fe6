players:
  K: [wait: 1, kick: field-goal]
  LG: wait
  C: wait
  RG: wait
  LTE: wait
  RTE: wait
  LW: wait
  RW: [motion: [6, -2], wait]
