description: A place kick, for a field goal or an extra point
players:
  K: [kick: field-goal]
  LG: [protect]
  C: [protect]
  RG: [protect]
  LTE: [protect]
  RTE: [protect]
  LW: [protect]
  RW: [protect]
