description: Spike the ball to stop the clock
players:
  QB: [spike]
  RB: [wait]
  FB: [protect]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [protect]
  RTE: [protect]
