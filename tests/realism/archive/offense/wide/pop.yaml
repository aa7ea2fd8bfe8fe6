description: Everyone blocks for 0.4 s, then four verticals
players:
  LG: [block]
  C: [block]
  RG: [block]
  QB:
  - {drop: 7}
  - progression: [E, G, A, B]
  A:
  - {block: null, timeout: 0.4}
  - route:
      path:
      - [-25.2, 60]
      settle: false
  B:
  - {block: null, timeout: 0.4}
  - route:
      path:
      - [25.2, 60]
      settle: false
  E:
  - {block: null, timeout: 0.4}
  - route:
      path:
      - [-9.0, 60]
      settle: false
  G:
  - {block: null, timeout: 0.4}
  - route:
      path:
      - [9.0, 60]
      settle: false
