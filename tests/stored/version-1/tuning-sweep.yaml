version: 1
simulate: plays
offense: pro/lead
defense: 23/cover-3
reps: 8
grid:
  tuning.carrying_pace: [0.3, 0.95]
  tuning.zone_pull: [0.5, 0.9]
