# On each page the first row that fits makes the call.
version: 1
offense:
  # Kickoffs and tries
  - {when: {stage: kickoff, must_keep_ball: true, urgency: {max: stop-clock}}, call: tag:onside}
  - {when: {stage: kickoff, must_keep_ball: true, lead: {min: -16}}, call: tag:onside}
  - {when: {stage: kickoff}, call: tag:kickoff}
  - {when: {stage: try, quarter: {min: 4}, seconds: 0, lead: {min: 1}}, call: tag:kneel}
  - {when: {stage: try, quarter: {min: 4}, lead: -2}, call: &two {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try, quarter: 4, lead: -5}, call: *two}
  - {when: {stage: try, quarter: 4, lead: -10}, call: *two}
  - {when: {stage: try, quarter: 4, lead: -18}, call: *two}
  - {when: {stage: try, quarter: 4, lead: 1}, call: *two}
  - {when: {stage: try, quarter: 4, lead: 5}, call: *two}
  - {when: {stage: try, quarter: 4, lead: 12}, call: *two}
  - {when: {stage: try}, call: tag:field-goal}
  - {when: {stage: try}, call: *two}  # under rules with no kicks

  # The end of a half
  - {when: {quarter: {min: 4}, lead: {min: 1}, can_kneel_out: true}, call: tag:kneel}
  - {when: {quarter: 2, urgency: too-late, can_kneel_out: true}, call: tag:kneel}
  - {when: {quarter: 4, lead: 0, urgency: too-late, can_kneel_out: true}, call: tag:kneel}
  - {when: {sudden_death: true, lead: {min: -2}, kick_chance: {min: 90}}, call: tag:field-goal}
  - {when: {plays_left: 1, quarter: 2, kick_chance: {min: 45}}, call: tag:field-goal}
  - {when: {plays_left: 1, quarter: {min: 4}, lead: [-3, 0], kick_chance: {min: 45}}, call: tag:field-goal}
  - {when: {quarter: {min: 4}, lead: [-2, 0], kick_chance: {min: 75}, can_kneel_out: true, downs_left: {min: 1}}, call: tag:inside}
  - when: {urgency: stop-clock, clock_running: true, timeouts: 0, plays_left: [1, 2], seconds: {min: 4}, downs_left: {min: 2}}
    call: tag:spike
  - when: {urgency: stop-clock, clock_running: true, timeouts: 0, seconds: [4, 14], downs_left: 1}
    call: tag:spike
  # Few plays take more than 8 seconds, so until then there is time to try for a shorter kick.
  - {when: {quarter: 2, seconds: {max: 8}, kick_chance: {min: 10}}, call: tag:field-goal}
  - {when: {quarter: {min: 4}, seconds: {max: 8}, lead: [-3, 0], kick_chance: {min: 10}}, call: tag:field-goal}
  - {when: {plays_left: 1, urgency: stop-clock, to_goal: {min: 20}}, call: tag:deep}
  - {when: {plays_left: 1, urgency: stop-clock}, call: &to-the-sticks [tag:quick, tag:middle]}

  # The last down, with the game at stake
  - {when: {downs_left: 0, must_keep_ball: true, needs_touchdown: false, kick_chance: {min: 45}}, call: tag:field-goal}
  - {when: {downs_left: 0, must_keep_ball: true, to_go: 1}, call: tag:short-yardage}
  - {when: {downs_left: 0, must_keep_ball: true, to_go: {min: 10}}, call: [tag:middle, tag:deep]}
  - {when: {downs_left: 0, must_keep_ball: true}, call: *to-the-sticks}
  - when: {downs_left: 0, quarter: 4, lead: {max: -1}, plays_left: {max: 11}, kick_chance: {max: 44}}
    call: *to-the-sticks
  - {when: {downs_left: 0, needs_touchdown: true, to_go: [2, 7], to_goal: {max: 50}}, call: *to-the-sticks}
  - {when: {downs_left: 0, needs_touchdown: true, to_go: {max: 2}, to_goal: {max: 75}}, call: tag:short-yardage}
  - {when: {downs_left: 0, sudden_death: true, kick_chance: {min: 50}}, call: tag:field-goal}
  - {when: {downs_left: 0, opponent_urgency: {min: stop-clock}, kick_chance: {min: 60}}, call: tag:field-goal}
  - {when: {downs_left: 0, opponent_urgency: {min: hurry}, lead: {min: 1}, kick_chance: {max: 59}}, call: tag:punt}
  - {when: {downs_left: 0, urgency: too-late, kick_chance: {max: 49}}, call: tag:punt}

  # The last down at other times. A team that gets only one down does not punt on it.
  - {when: {downs_left: 0, to_go: 1, to_goal: {max: 55}}, call: tag:short-yardage}
  - {when: {downs_left: 0, kick_chance: {min: 63}}, call: tag:field-goal}
  - {when: {downs_left: 0, to_go: {max: 3}, to_goal: {max: 45}}, call: tag:quick}
  - {when: {downs_left: 0, down: {min: 2}, to_goal: {min: 34}}, call: tag:punt}
  - {when: {downs_left: 0, down: {min: 2}, to_go: {min: 3}}, call: *to-the-sticks}

  # The score and the clock
  - {when: {opponent_urgency: {min: stop-clock}, lead: {min: 1}}, call: {tag:inside: 3, tag:outside: 1}}
  - {when: {opponent_urgency: stop-clock, lead: [-2, 0], kick_chance: {min: 75}}, call: tag:inside}
  - {when: {sudden_death: true, lead: {min: -2}, kick_chance: {min: 75}}, call: tag:inside}
  - {when: {urgency: too-late, quarter: 2}, call: tag:inside}
  - {when: {urgency: too-late, quarter: 4, lead: 0}, call: tag:inside}
  - {when: {urgency: {min: stop-clock}, to_goal: {max: 10}}, call: tag:quick}
  - {when: {urgency: {min: stop-clock}}, call: &two-minute {tag:quick: 3, tag:middle: 5, tag:deep: 2}}
  - {when: {urgency: hurry, to_go: {min: 3}, to_goal: {min: 6}, plays_left: {max: 16}}, call: *two-minute}
  - {when: {urgency: hurry, to_go: {min: 3}, to_goal: {min: 6}, downs_left: {min: 2}}, call: {tag:pass: 85, tag:run: 15}}
  - {when: {opponent_urgency: hurry, lead: {min: 1}, quarter: {min: 4}, downs_left: {min: 2}}, call: {tag:run: 85, tag:quick: 15}}

  # Down and distance
  - {when: {to_goal: {max: 5}}, call: {tag:short-yardage: 7, tag:outside: 1, tag:quick: 2}}
  - {when: {to_goal: {min: 97}}, call: tag:short-yardage}
  - {when: {to_go: {max: 2}}, call: {tag:short-yardage: 6, tag:run: 2, tag:play-action: 2}}
  - {when: {to_goal: {max: 20}, downs_left: {min: 2}}, call: {tag:inside: 40, tag:outside: 10, tag:quick: 42, tag:middle: 8}}
  - {when: {to_goal: {max: 20}, to_go: {max: 7}}, call: {tag:quick: 3, tag:middle: 1}}
  - {when: {downs_left: 1, to_go: {min: 7}}, call: {tag:middle: 35, tag:deep: 40, tag:quick: 5, tag:screen: 13, tag:draw: 7}}
  - {when: {downs_left: 1}, call: {tag:quick: 30, tag:middle: 30, tag:deep: 20, tag:run: 20}}
  - {when: {downs_left: 2, down: {min: 2}, to_go: {min: 8}}, call: {tag:pass: 50, tag:deep: 15, tag:run: 35}}
  - {call: {tag:run: 45, tag:inside: 4, tag:pass: 29, tag:deep: 22}}

defense:
  - {when: {unit: kickoff, must_keep_ball: true}, call: kick-return/hands}
  - {when: {unit: kickoff}, call: kick-return/middle}
  - {when: {unit: punt}, call: punt-return/return}
  - {when: {unit: field-goal}, call: field-goal-block/rush}
  - {when: {stage: try}, call: [family:man, family:blitz, family:run-stop]}
  - {when: {opponent_urgency: {min: stop-clock}, to_goal: {min: 25}}, call: &soft {family:zone: 3, family:man: 1}}
  - {when: {opponent_urgency: hurry, lead: {min: 1}, quarter: {min: 4}, plays_left: {max: 16}, to_goal: {min: 25}}, call: *soft}
  - {when: {urgency: {min: hurry}, lead: {max: -1}, quarter: {min: 4}}, call: {family:run-stop: 3, family:blitz: 2, family:man: 1}}
  - {when: {to_go: {max: 2}}, call: {family:run-stop: 5, family:blitz: 3, family:man: 2}}
  - {when: {downs_left: [0, 1], to_go: {max: 6}}, call: {family:man: 7, family:blitz: 2, family:zone: 1}}
  - {when: {downs_left: [0, 1]}, call: {family:zone: 3, family:man: 6, family:blitz: 1}}
  - {call: {family:zone: 22, family:man: 36, family:blitz: 27, family:run-stop: 15}}

clock:
  - {when: {has_ball: false, urgency: stop-clock}, call: time-out}
  - {when: {has_ball: false}, call: normal}
  - {when: {quarter: {min: 4}, lead: {min: 1}}, call: slow}
  - {when: {quarter: 2, urgency: too-late}, call: slow}
  - {when: {quarter: 4, lead: 0, urgency: too-late}, call: slow}

  # With a kick to come, leave the other team as little time as can be.
  - {when: {quarter: 4, lead: [-2, 0], kick_chance: {min: 75}, opponent_urgency: stop-clock}, call: last-second}
  - {when: {quarter: 2, downs_left: 0, to_go: {min: 4}, urgency: {min: hurry}}, call: last-second}
  - {when: {quarter: {min: 4}, lead: 0, downs_left: 0, to_go: {min: 4}, urgency: {min: hurry}}, call: last-second}

  - {when: {urgency: stop-clock}, call: time-out}
  - {when: {urgency: hurry}, call: hurry}
  - {when: {urgency: too-late, quarter: {min: 4}, lead: {min: -24}}, call: hurry}
  - {call: normal}
