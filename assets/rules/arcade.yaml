version: 1
description: Sharp cuts, moves that pay, short fields and three-minute quarters

quarter_seconds: 180
overtime: sudden-death
overtime_seconds: 180
warning_seconds: 30
normal_seconds: 10
hurry_seconds: 4
slow_seconds: 12

kickoff_line: 15
kickoff_touchback_line: 40
kickoff_out_line: 50
touchback_line: 35

tuning:
  # Both sides start, stop and cut at once.
  burst: 11
  sprint_seconds: 0.85
  grip: 30
  braking: 32
  jostle: 36
  momentum_seconds: 0.362
  turn_rate: 10
  cut_speed: 5.5

  # Moves pay when they are timed, and players make few unasked.
  juke_rate: 0.1
  juke_speed: 5
  juke_chance: 0.554
  stiff_arm_chance: 0.775
  lunge_misses: 0.2
  swat_chance: 0.8
  ordered_kick_error: 0
  place_kick_seconds: 0.5
  punt_seconds: 0.9
  punt_yards: 52
  kick_aim_error: 0.04
  place_kick_yards: 70

  # Quick feet help the defense most, so the offense gets the rest.
  route_pace: 0.97
  vertical_pace: 0.908
  passer_pace: 0.777
  traffic_speed: 8
  traffic_share: 0.5
  breakaway_pace: 0.893
  perception_seconds: 0.212
  read_seconds: 0.4
  receiver_burst: 0.0663
  protection_seconds: 7
  run_block_seconds: 3.09
  running_start: 0.228
  whiff_chance: 0.0237
  pursuit_pace: 0.945
  tackle_reach: 1.13
  missed_tackle_chance: 0.239
  fall_yards: 1.51
  windup_seconds: 0.2
  throw_speed: 32.8
  open_yards: 0.327
  finding_seconds: 0.2
  gather_seconds: 0.0503
  breakup_chance: 0.697
  quick_breakup: 0.259
  open_field_block_seconds: 4.71
  dodge_chance: 0.137
  expected_burst: 5.24
  last_man_misses: 1
  breakdown_speed: 5.95
  throw_loft: 0.000324
  long_throw_error: 0.00131
  wanted_depth: 15
  contest_reach: 4.62
  safe_cushion: 4.01
  least_cushion: 0.527
  depth_gain: 0.888
  man_gain: 1.6
  depth_brake: 7.78
  closing_brake: 3.56
  help_cushion: 7.27
  deep_cushion: 2
  mismatch_cushion: 1.13
  stem_tolerance: 0.219
  against_the_grain: 1
  come_up_speed: 3.37
  last_man_patience: 0.487
  stiff_arm_cost: 0.0972
  momentum_lean: 0.635
  feared_pace: 0.637
  escape_rate: 4.12
