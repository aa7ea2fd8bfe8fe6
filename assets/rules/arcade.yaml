version: 1
description: Sharp cuts, moves that pay, short fields and three-minute quarters

quarter_seconds: 180
overtime: sudden-death
overtime_seconds: 180
warning_seconds: 30
normal_seconds: 10
hurry_seconds: 4
slow_seconds: 12

kickoff_line: 10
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

  # Moves pay when they are timed, and players make few unasked. A wasted juke costs speed.
  move_seconds: 0.5
  juke_rate: 0.02
  juke_speed: 3.5
  juke_cost: 0.28
  juke_chance: 0.8
  stiff_arm_cost: 0.3
  stiff_arm_chance: 0.85
  missed_tackle_seconds: 1.6
  broken_tackle_seconds: 0
  lunge_misses: 0.4
  swat_chance: 0.8

  # Quick feet help the defense most, so blocks last longer and runners get more room.
  whiff_chance: 0.025
  dodge_chance: 0.4
  protection_seconds: 5.33
  pocket_seconds: 3
  run_block_seconds: 4.65
  open_field_block_seconds: 4
  running_start: 0.0882
  escape_rate: 6
  traffic_speed: 7.71
  traffic_share: 0.5
  breakaway_pace: 0.876
  tiring: 0
  feared_pace: 0.597
  momentum_lean: 0.598
  read_seconds: 0.45

  # Pursuit and tackling
  expected_burst: 3.91
  pursuit_pace: 1.09
  last_man_patience: 0.2
  breakdown_speed: 7
  tackle_reach: 1
  missed_tackle_chance: 0.4
  last_man_misses: 0.29
  fall_yards: 1.8

  # Coverage is soft and slow to bite, since receivers can turn at once.
  route_pace: 0.93
  vertical_pace: 0.93
  man_gain: 1.2
  stem_tolerance: 1.9
  against_the_grain: 0.43
  depth_brake: 7.2
  closing_brake: 2.4
  come_up_speed: 3.86
  least_cushion: 0.63
  safe_cushion: 5.9
  cushion_depth: 28
  side_cushion: 0.071
  mismatch_cushion: 1.4
  depth_gain: 1.5
  receiver_burst: 0.19
  deep_cushion: 3.9
  help_cushion: 4.3
  recovery_gain: 1.4
  hand_off_cost: 6.7
  carry_cost: 11
  coverage_seconds: 1.2
  sideways_threat: 0.86

  # Short passes are quick and safe. Long ones need an open man, or a blind bomb would pay.
  passer_pace: 0.813
  windup_seconds: 0.2
  throw_speed: 25
  throw_loft: 0.000379
  open_yards: 0.61
  depth_boldness: 0.0426
  wanted_depth: 10
  throw_error_per_yard: 0.02
  long_throw_error: 0.0016
  lead_error: 0
  placing_error: 0
  finding_seconds: 0.1
  gather_seconds: 0.2
  contest_reach: 4.1
  breakup_chance: 0.65
  playing_yards: 25
  quick_breakup: 0.24
  back_turned_breakup: 0.979
  pick_chance: 0.5

  # Rushers change course at once, so the passer throws early and seldom runs from them.
  hot_seconds: 0.6
  blitz_seconds: 0.8
  flush_seconds: 0.5
  misjudgement: 0.5

  # A kick that a coach aims goes where he says, and returns are long.
  ordered_kick_error: 0
  place_kick_seconds: 0.5
  place_kick_yards: 63
  kick_aim_error: 0.035
  punt_seconds: 0.9
  punt_yards: 48
  fair_catch_yards: 4
  return_block_seconds: 7
  makeshift_misses: 3
