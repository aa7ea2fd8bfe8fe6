description: The snap goes to a passer on the far sideline, away from everyone
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - go: [29, 12]
  - carry
  A:
  - route:
      path:
      - [-28, 50]
      settle: false
  B:
  - route:
      path:
      - [-26, 50]
      settle: false
  E:
  - route:
      path:
      - [-24, 50]
      settle: false
  G:
  - route:
      path:
      - [-22, 50]
      settle: false
