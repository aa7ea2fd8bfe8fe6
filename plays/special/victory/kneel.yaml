description: Take a knee and let the clock run
players:
  QB: [kneel]
  RB: [wait]
  FB: [protect]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [protect]
  RTE: [protect]
