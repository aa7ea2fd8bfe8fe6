# The engine's tuning values. rushsim/engine/tuning.py gives each one's meaning and unit.
version: 1

# Running
slowest: 5.5
fastest: 10.2
burst: 5.3
sprint_seconds: 1.08
grip: 7.0
cut_speed: 3.5
carrying_pace: 0.95
stumbling_pace: 0.35

# The snap
stance_scatter: 0.15
first_step_seconds: 0.115
first_step_spread: 0.19
first_step_veer: 0.12
snap_speed: 18

# Seeing
perception_seconds: 0.3
read_seconds: 0.35
coverage_lag_ticks: 3
fake_seconds: 0.6
switch_seconds: 0.2

# Blocking
block_reach: 1.3
whiff_chance: 0.02
protection_seconds: 2.4
run_block_seconds: 2.0
open_field_block_seconds: 1.3
block_rating_weight: 1.2
double_team_seconds: 0.08
lost_leverage_rate: 1.2
beaten_seconds: 0.8
pocket_push: 0.6
run_block_drive: 0.5
drive_spread: 0.4
blocked_speed: 1.3

# Carrying
vision_seconds: 2.0
expected_pace: 0.8
feared_pace: 0.65
blocked_threat: 0.4
fall_forward_seconds: 0.3
momentum_lean: 0.4
hole_lean: 4.0
juke_pace: 0.9
juke_chance: 0.15

# Pursuit and tackling
expected_burst: 2.5
pursuit_pace: 0.85
contain_share: 0.15
breakdown_speed: 2.5
fill_depth: 3.0
tackle_reach: 1.15
missed_tackle_chance: 0.15
tackle_rating_weight: 1.0
arm_tackle_chance: 0.15
missed_tackle_seconds: 0.9
broken_tackle_pace: 0.8
tackle_momentum: 0.6
tackle_seconds: 0.75
fumble_chance: 0.012
strip_sack_chance: 0.12
recovery_chance: 0.4
scoop_chance: 0.25

# Coverage
man_gain: 1.6
man_anticipation: 0.15
man_floor: 2.5
zone_gain: 1.5
zone_pull: 0.8
drop_pace: 0.75
deep_anticipation: 1.0
deep_cushion: 3.0

# Passing
windup_seconds: 0.3
throw_speed: 36
throw_loft: 0.00033
lead_share: 0.95
open_yards: 1.5
depth_boldness: 0.12
misjudgement: 0.8
pocket_speed: 2.5
throw_error: 0.25
throw_error_per_yard: 0.025
height_error: 0.6
pressure_error: 0.8

# Catching
catch_reach: 1.5
drop_chance: 0.04
catching_pace: 0.85
contest_reach: 1.9
breakup_chance: 0.8
pick_chance: 0.3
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
