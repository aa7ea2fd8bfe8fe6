# Ordinary downs, and the last throw of a half. The shipped sheet makes every other call.
version: 1
offense:
  - {when: {plays_left: 1, urgency: stop-clock, to_goal: [35, 58], kick_chance: {max: 9}}, call: tag:hail-mary}
  - {when: {plays_left: 1, urgency: stop-clock, to_goal: [35, 58], needs_touchdown: true}, call: tag:hail-mary}
  - when: &ordinary {urgency: none, opponent_urgency: none, can_kneel_out: false, sudden_death: false, downs_left: {min: 1}, to_go: {max: 2}}
    call: {pistol/power: 4, gun/zone-read: 3, pistol/split-zone: 2, pistol/bootleg: 1, trips/stick: 1}
  - when: {<<: *ordinary, downs_left: 1, to_go: [3, 6]}
    call: [gun/choice, gun/mesh, gun/dagger, trips/stick, trips/sail]
  - when: {<<: *ordinary, downs_left: 1, to_go: {min: 7}}
    call: [gun/dagger, gun/sluggo, trips/sail, trips/four-verticals]
  - when: {<<: *ordinary, to_go: {min: 3}, to_goal: {max: 20}}
    call: [gun/zone-read, gun/rpo-slant, gun/choice, gun/mesh, pistol/power, pistol/split-zone, pistol/bootleg, trips/stick]
  - when: {<<: *ordinary, to_go: {min: 3}}
    call:
      gun/*: 40
      trips/*: 18
      pistol/power: 9
      pistol/split-zone: 8
      pistol/outside-zone: 8
      pistol/bootleg: 9
      pistol/yankee: 7
      tag:trick: 1

defense:
  - {when: {plays_left: 1, opponent_urgency: stop-clock, to_goal: {min: 35}}, call: tag:prevent}
  - when: &usual {urgency: none, opponent_urgency: none, to_go: {max: 2}}
    call: {nickel/bear: 4, nickel/cover-0: 2, nickel/cover-1-press: 2, family:run-stop: 2}
  - when: {<<: *usual, downs_left: [0, 1], to_go: {min: 3}}
    call: {dime/*: 6, nickel/cover-1-twist: 1, nickel/cover-0: 1, tag:disguise: 2}
  - when: {<<: *usual, to_go: {min: 3}}
    call: {nickel/*: 5, dime/*: 4, tag:disguise: 1}
