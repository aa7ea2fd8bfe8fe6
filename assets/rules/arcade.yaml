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
kickoff_out_line: 45
touchback_line: 30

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

  # Moves pay when they are timed, and players make few unasked. A wasted juke costs speed.
  move_seconds: 0.5
  juke_rate: 0.02
  juke_speed: 3.5
  juke_cost: 0.22
  juke_chance: 0.8
  stiff_arm_cost: 0.264
  stiff_arm_chance: 0.85
  missed_tackle_seconds: 1.6
  broken_tackle_seconds: 0
  lunge_misses: 0.4
  swat_chance: 0.8

  # Quick feet help the defense most, so blocks last longer and runners get more room.
  whiff_chance: 0.0411
  dodge_chance: 0.4
  protection_seconds: 5.33
  run_block_seconds: 4.65
  open_field_block_seconds: 4
  running_start: 0.0882
  escape_rate: 6
  traffic_speed: 7.71
  traffic_share: 0.5
  breakaway_pace: 0.876
  feared_pace: 0.597
  momentum_lean: 0.598
  read_seconds: 0.321

  # Pursuit and tackling
  expected_burst: 3.91
  pursuit_pace: 1.04
  last_man_patience: 0.2
  breakdown_speed: 7
  tackle_reach: 1
  missed_tackle_chance: 0.4
  last_man_misses: 0.55
  fall_yards: 1.8

  # Receivers run faster, and defenders keep the cushions that suit such feet.
  route_pace: 0.94
  vertical_pace: 0.966
  man_gain: 1.48
  stem_tolerance: 0.939
  against_the_grain: 0.638
  depth_brake: 7.71
  closing_brake: 2
  come_up_speed: 3.86
  least_cushion: 0.634
  safe_cushion: 5.39
  cushion_depth: 19
  side_cushion: 0.0844
  mismatch_cushion: 1.17
  depth_gain: 1.74
  receiver_burst: 0.0749
  deep_cushion: 3.59
  help_cushion: 3.47

  # Short passes are quick and safe. Long ones need an open man, or a blind bomb would pay.
  passer_pace: 0.813
  windup_seconds: 0.2
  throw_speed: 30.6
  throw_loft: 0.000379
  open_yards: 0.488
  depth_boldness: 0.0426
  wanted_depth: 12.1
  throw_error_per_yard: 0.014
  long_throw_error: 0.00159
  finding_seconds: 0.1
  gather_seconds: 0.103
  contest_reach: 4.46
  breakup_chance: 0.72
  playing_yards: 24
  quick_breakup: 0.1
  back_turned_breakup: 0.979
  pick_chance: 0.5

  # A kick that a coach aims goes where he says, and returns are long.
  ordered_kick_error: 0
  place_kick_seconds: 0.5
  place_kick_yards: 73
  kick_aim_error: 0.035
  punt_seconds: 0.9
  punt_yards: 48
  fair_catch_yards: 4
  return_block_seconds: 7
  makeshift_misses: 4.5
