description: Sideline passer behind four blockers
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - carry: [28, 5]
  A: [block]
  B: [block]
  E: [block]
  G: [block]
