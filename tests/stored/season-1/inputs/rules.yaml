version: 1
description: Four 15-minute quarters, with overtime in which both teams get the ball

quarter_seconds: 900
overtime: both-possess        # or sudden-death, or none
overtime_seconds: 600
kicks: true
timeouts: 3                   # a half
overtime_timeouts: 2
warning_seconds: 120          # the clock stops here in each half; 0 is never
downs: 4
first_down_yards: 10

# Yards from a team's own goal line
kickoff_line: 35
safety_kick_line: 20
kickoff_touchback_line: 25
kickoff_out_line: 40
touchback_line: 20
extra_point_line: 85
two_point_line: 98

# From whistle to snap while the clock runs
normal_seconds: 33
hurry_seconds: 13
slow_seconds: 39
