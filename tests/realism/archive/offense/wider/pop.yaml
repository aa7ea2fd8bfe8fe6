description: Block for 0.3 s, then verticals by the WRs from wide slots
players:
  LG: [block]
  C: [block]
  RG: [block]
  QB:
  - {drop: 7}
  - progression: [E, G, A, B]
  A:
  - {block: null, timeout: 0.3}
  - route:
      path:
      - [-25.2, 60]
      settle: false
  B:
  - {block: null, timeout: 0.3}
  - route:
      path:
      - [25.2, 60]
      settle: false
  E:
  - {block: null, timeout: 0.3}
  - route:
      path:
      - [-16.2, 60]
      settle: false
  G:
  - {block: null, timeout: 0.3}
  - route:
      path:
      - [16.2, 60]
      settle: false
