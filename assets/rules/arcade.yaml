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
  momentum_seconds: 0.25
  turn_rate: 10
  cut_speed: 5.5

  # Moves pay when they are timed, and players make few unasked.
  move_seconds: 0.5
  juke_rate: 0.02
  juke_speed: 3.5
  juke_cost: 0.08
  missed_tackle_seconds: 1.6
  broken_tackle_seconds: 0
  juke_chance: 0.8
  stiff_arm_chance: 0.85
  lunge_misses: 0.2
  swat_chance: 0.8
  ordered_kick_error: 0
  place_kick_seconds: 0.5
  punt_seconds: 0.9
  punt_yards: 48
  kick_aim_error: 0.035
  place_kick_yards: 73
  makeshift_misses: 4.5
  return_block_seconds: 7
  fair_catch_yards: 4

  # Quick feet help the defense most, so the offense gets the rest.
  route_pace: 0.94
  vertical_pace: 0.966
  passer_pace: 0.813
  traffic_speed: 7.71
  traffic_share: 0.5
  breakaway_pace: 0.876
  perception_seconds: 0.1
  read_seconds: 0.321
  receiver_burst: 0.0749
  protection_seconds: 5.33
  run_block_seconds: 4.65
  running_start: 0.0882
  whiff_chance: 0.0411
  pursuit_pace: 1.04
  tackle_reach: 1
  missed_tackle_chance: 0.4
  fall_yards: 2.41
  windup_seconds: 0.2
  throw_speed: 30.6
  open_yards: 0.488
  finding_seconds: 0.2
  gather_seconds: 0.103
  breakup_chance: 0.425
  quick_breakup: 0.156
  open_field_block_seconds: 4
  dodge_chance: 0.4
  expected_burst: 3.91
  last_man_misses: 0.55
  breakdown_speed: 7
  throw_loft: 0.000379
  long_throw_error: 0.00159
  wanted_depth: 12.1
  contest_reach: 4.46
  safe_cushion: 5.39
  least_cushion: 0.634
  depth_gain: 1.74
  man_gain: 1.48
  depth_brake: 7.71
  closing_brake: 2
  help_cushion: 3.47
  deep_cushion: 3.59
  mismatch_cushion: 1.17
  stem_tolerance: 0.939
  against_the_grain: 0.638
  come_up_speed: 3.86
  last_man_patience: 0.2
  stiff_arm_cost: 0.264
  momentum_lean: 0.598
  feared_pace: 0.597
  escape_rate: 6
  playing_yards: 14.4
  throw_error_per_yard: 0.0272
  back_turned_breakup: 0.979
  cushion_depth: 19
  depth_boldness: 0.0426
  side_cushion: 0.0844
  pick_chance: 0.5
