# The engine's tuning values. rushsim/engine/tuning.py gives each one's meaning and unit.
version: 1

# Running
slowest: 5.5
fastest: 10.2
burst: 5.3
sprint_seconds: 1.08
grip: 6.5
jostle: 8.5
cut_speed: 3.5
route_pace: 0.909
carrying_pace: 0.95
stumbling_pace: 0.35

# The snap
stance_scatter: 0.15
first_step_seconds: 0.1
first_step_spread: 0.19
first_step_veer: 0.12
snap_speed: 18

# Seeing
perception_seconds: 0.199
read_seconds: 0.285
coverage_lag_ticks: 3
fake_seconds: 0.5
switch_seconds: 0.2

# Blocking
block_reach: 1.3
whiff_chance: 0.0185
protection_seconds: 2.1
run_block_seconds: 2.1
open_field_block_seconds: 1.1
block_rating_weight: 1.2
double_team_seconds: 0.08
lost_leverage_rate: 1
escape_rate: 5
beaten_seconds: 0.8
pocket_push: 0.6
run_block_drive: 0.7
drive_spread: 0.4
blocked_speed: 1.32

# Carrying
vision_seconds: 2.0
expected_pace: 0.8
feared_pace: 0.65
blocked_threat: 0.23
fall_forward_seconds: 0.3
momentum_lean: 0.4
hole_lean: 3.79
juke_cost: 0.15
juke_chance: 0.15

# Pursuit and tackling
expected_burst: 5.5
escape_burst: 9
pursuit_pace: 1.05
pursuit_reach: 0.48
pursuit_hurry: 0.873
gamble_yards: 0.715
contain_share: 0.125
breakdown_speed: 4.5
fill_depth: 1.77
force_yards: 25
downfield_yards: 6
flow_seconds: 0.75
tackle_reach: 1.3
missed_tackle_chance: 0.14
tackle_rating_weight: 1.0
arm_tackle_chance: 0.13
missed_tackle_seconds: 0.9
broken_tackle_seconds: 0.2
fall_seconds: 0.22
tackle_seconds: 1.05
fumble_chance: 0.0145
strip_sack_chance: 0.12
recovery_chance: 0.4
scoop_chance: 0.25

# Coverage
man_gain: 2.25
depth_gain: 0.55
bail_share: 0.963
man_floor: 2.5
zone_gain: 1.34
zone_pull: 0.86
zone_anticipation: 0.674
drop_pace: 0.512
match_pace: 0.734
backpedal_speed: 1.63
deep_cushion: 3.3

# Passing
windup_seconds: 0.3
throw_speed: 36
throw_loft: 0.00033
lead_share: 1
open_yards: 1.16
depth_boldness: 0.005
misjudgement: 1.07
pocket_speed: 2.5
pocket_half_width: 5
throw_error: 0.168
throw_error_per_yard: 0.045
height_error: 0.6
pressure_error: 0.8

# Catching
catch_reach: 1.5
drop_chance: 0.04
surprise_drop_chance: 0.7
gather_seconds: 0.5
contest_reach: 1.93
breakup_chance: 1
pick_chance: 0.46
lane_tip_chance: 0.5
line_tip_chance: 0.1
pop_up_chance: 0.15

# Kicking
punt_seconds: 1.2
place_kick_seconds: 0.8
punt_yards: 60
punt_hang_seconds: 4.4
kickoff_yards: 67
place_kick_yards: 66
kick_length_error: 0.07
kick_aim_error: 0.054
muff_chance: 0.015
fair_catch_yards: 6
