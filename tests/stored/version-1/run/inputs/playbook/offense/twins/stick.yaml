version: 1
description: Play-action, with a check-down that the tight end runs if he is not needed
players:
  QB:
    - fake: RB
    - {drop: 7, label: set}
    - choose:
        - {when: {open: SLOT}, throw: SLOT}
        - {when: {after: 0.5, open: {who: RWR, by: 1}}, throw: RWR}
        - when: {pressure: 2}
          do:
            - {go: [8, -6], until: {open: any}}
            - throw: any
      timeout: 2.5
      else: throw-away
  RB: [take: [-0.5, -5], protect]
  SLOT: {route: {name: stick, depth: 7}}
  RWR: {route: {path: [[16, 30]]}}
  LTE:
    - protect: left
      until: {reached: {QB: set}, not: {in: {who: opponent, across: [-6, -2], depth: [-6, 1]}}}
    - route: {name: stick, side: right}
  LG: protect
  C: protect
  RG: protect
abort:
  when: {time: 0.5, pressure: 1}
  players: {QB: scramble}
