# The engine's tuning values. rushsim/engine/tuning.py gives each one's meaning and unit.
version: 1

# Running
slowest: 5.5
fastest: 10.2
burst: 5.3
sprint_seconds: 1.08
grip: 7.0
cut_speed: 3.5
route_pace: 0.82
carrying_pace: 0.89
stumbling_pace: 0.35

# The snap
stance_scatter: 0.15
first_step_seconds: 0.105
first_step_spread: 0.19
first_step_veer: 0.12
snap_speed: 18

# Seeing
perception_seconds: 0.245
read_seconds: 0.26
coverage_lag_ticks: 3
fake_seconds: 0.4
switch_seconds: 0.2

# Blocking
block_reach: 1.3
whiff_chance: 0.01
protection_seconds: 3.2
run_block_seconds: 2.6
open_field_block_seconds: 0.777
block_rating_weight: 1.2
double_team_seconds: 0.08
lost_leverage_rate: 1.44
beaten_seconds: 0.8
pocket_push: 0.6
run_block_drive: 0.673
drive_spread: 0.4
blocked_speed: 1.34

# Carrying
vision_seconds: 2.0
expected_pace: 0.8
feared_pace: 0.65
blocked_threat: 0.358
fall_forward_seconds: 0.3
momentum_lean: 0.4
hole_lean: 3.36
juke_pace: 0.9
juke_chance: 0.15

# Pursuit and tackling
expected_burst: 2.91
pursuit_pace: 0.7
pursuit_lead: 0.177
contain_share: 7.4e-29
breakdown_speed: 6
fill_depth: 3.16
tackle_reach: 1.37
missed_tackle_chance: 0.07
tackle_rating_weight: 1.0
arm_tackle_chance: 0.112
missed_tackle_seconds: 0.9
broken_tackle_pace: 0.8
tackle_momentum: 0.582
tackle_seconds: 0.75
fumble_chance: 0.012
strip_sack_chance: 0.12
recovery_chance: 0.4
scoop_chance: 0.25

# Coverage
man_gain: 1.33
depth_gain: 0.687
bail_share: 0.9
man_floor: 2.5
zone_gain: 1.29
zone_pull: 0.902
zone_anticipation: 0.896
drop_pace: 0.389
match_pace: 0.714
backpedal_speed: 2.65
deep_cushion: 2.82

# Passing
windup_seconds: 0.3
throw_speed: 36
throw_loft: 0.00033
lead_share: 1
open_yards: 1.07
depth_boldness: 0.0152
misjudgement: 1.14
pocket_speed: 2.5
throw_error: 0.271
throw_error_per_yard: 0.0374
height_error: 0.6
pressure_error: 0.8

# Catching
catch_reach: 1.5
drop_chance: 0.055
catching_pace: 0.55
contest_reach: 2.03
breakup_chance: 0.97
pick_chance: 0.257
lane_tip_chance: 0.5
line_tip_chance: 0.1
pop_up_chance: 0.15

# Kicking
punt_seconds: 1.2
place_kick_seconds: 0.8
punt_yards: 58
punt_hang_seconds: 4.4
kickoff_yards: 66
place_kick_yards: 66
kick_length_error: 0.07
kick_aim_error: 0.053
muff_chance: 0.015
fair_catch_yards: 8
