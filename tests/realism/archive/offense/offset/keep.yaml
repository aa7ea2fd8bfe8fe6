description: Passer 12 yards off the ball runs away from the receivers
players:
  LG: [protect]
  C: [protect]
  RG: [protect]
  QB:
  - go: [18, 12]
  - carry
  A:
  - route:
      path:
      - [-28, 50]
      settle: false
  B:
  - route:
      path:
      - [-3, 50]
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
