version: 1
description: Sharp cuts, moves that pay, short fields and three-minute quarters

quarter_seconds: 180
overtime: sudden-death
overtime_seconds: 180
warning_seconds: 30
normal_seconds: 10
hurry_seconds: 4
slow_seconds: 12

kickoff_line: 20
kickoff_touchback_line: 35
kickoff_out_line: 50
touchback_line: 30

tuning:
  # Both sides start, stop and cut at once.
  burst: 11
  sprint_seconds: 0.85
  grip: 30
  braking: 32
  jostle: 36
  momentum_seconds: 0.4
  turn_rate: 10
  cut_speed: 5.5

  # Moves pay when they are timed, and players make few unasked.
  juke_rate: 0.1
  juke_speed: 5
  juke_chance: 0.55
  stiff_arm_chance: 0.6
  lunge_misses: 0.2
  swat_chance: 0.8
  ordered_kick_error: 0

  # Quick feet help the defense most, so the offense gets the rest.
  route_pace: 0.92
  vertical_pace: 0.97
  passer_pace: 0.8
  traffic_speed: 7
  traffic_share: 0.5
  breakaway_pace: 0.93
  perception_seconds: 0.25
  read_seconds: 0.25
  receiver_burst: 0.05
  protection_seconds: 6
  run_block_seconds: 5.5
  running_start: 0.15
  whiff_chance: 0.025
  pursuit_pace: 1.05
  tackle_reach: 1.05
  missed_tackle_chance: 0.33
  fall_yards: 1.5
  windup_seconds: 0.2
  throw_speed: 33
  open_yards: 0.8
  finding_seconds: 0.2
  gather_seconds: 0.1
  breakup_chance: 0.55
  quick_breakup: 0.5
