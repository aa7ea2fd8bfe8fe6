# On each page the first row that fits makes the call.
version: 1
offense:
  # Kickoffs and tries
  - {when: {stage: kickoff, quarter: 4, seconds: {max: 150}, lead: [-16, -1]}, call: tag:onside}
  - {when: {stage: kickoff}, call: tag:kickoff}
  - {when: {stage: try, quarter: {min: 4}, lead: -2}, call: {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try, quarter: 4, lead: -5}, call: {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try, quarter: 4, lead: -10}, call: {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try, quarter: 4, lead: 1}, call: {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try, quarter: 4, lead: 5}, call: {tag:short-yardage: 3, tag:goal-line: 1}}
  - {when: {stage: try}, call: tag:field-goal}

  # The end of a half
  - {when: {quarter: 4, lead: {min: 1}, down: 1, seconds: {max: 80}, to_goal: {max: 94}}, call: tag:kneel}
  - {when: {quarter: 4, lead: {min: 1}, down: [2, 3], seconds: {max: 38}, to_goal: {max: 96}}, call: tag:kneel}
  - {when: {quarter: 2, seconds: {max: 14}, to_goal: {max: 42}}, call: tag:field-goal}
  - {when: {quarter: {min: 4}, seconds: {max: 14}, lead: [-3, 0], to_goal: {max: 45}}, call: tag:field-goal}
  - {when: {quarter: 2, seconds: {max: 20}, down: [1, 3], to_goal: [70, 96]}, call: tag:kneel}
  - when: {quarter: {min: 4}, seconds: [4, 30], lead: [-8, 0], down: [1, 2], timeouts: 0, clock_running: true}
    call: tag:spike
  - {when: {quarter: 2, seconds: {max: 8}}, call: tag:deep}
  - {when: {quarter: {min: 4}, seconds: {max: 12}, lead: {max: 0}, to_goal: {min: 20}}, call: tag:deep}

  # Fourth down
  - {when: {down: 4, quarter: {min: 4}, seconds: {max: 240}, lead: [-3, 0], to_goal: {max: 39}}, call: tag:field-goal}
  - {when: {down: 4, quarter: 4, seconds: {max: 240}, lead: {max: -1}}, call: [tag:quick, tag:middle]}
  - {when: {down: 4, quarter: 4, seconds: {max: 540}, lead: {max: -12}}, call: [tag:quick, tag:middle]}
  - {when: {down: 4, to_go: 1, to_goal: {max: 55}}, call: tag:short-yardage}
  - {when: {down: 4, to_goal: {max: 37}}, call: tag:field-goal}
  - {when: {down: 4, quarter: 5, lead: {max: -1}}, call: [tag:quick, tag:middle]}
  - {when: {down: 4, to_go: {max: 3}, to_goal: {max: 45}}, call: tag:quick}
  - {when: {down: 4}, call: tag:punt}

  # The score and the clock
  - {when: {quarter: 2, seconds: {max: 120}}, call: {tag:quick: 3, tag:middle: 5, tag:deep: 2}}
  - {when: {quarter: {min: 4}, seconds: {max: 240}, lead: {max: 0}}, call: {tag:quick: 3, tag:middle: 5, tag:deep: 2}}
  - {when: {quarter: 4, lead: {max: -9}}, call: {tag:pass: 85, tag:run: 15}}
  - {when: {quarter: 4, seconds: {max: 360}, lead: {min: 1}, down: [1, 2]}, call: {tag:run: 85, tag:quick: 15}}

  # Down and distance
  - {when: {to_goal: {max: 5}}, call: {tag:short-yardage: 7, tag:outside: 1, tag:quick: 2}}
  - {when: {to_goal: {min: 97}}, call: tag:short-yardage}
  - {when: {to_go: {max: 2}}, call: {tag:short-yardage: 6, tag:run: 2, tag:play-action: 2}}
  - {when: {down: 3, to_go: {min: 7}}, call: {tag:middle: 45, tag:deep: 30, tag:quick: 10, tag:screen: 10, tag:draw: 5}}
  - {when: {down: 3}, call: {tag:quick: 45, tag:middle: 35, tag:run: 20}}
  - {when: {down: 2, to_go: {min: 8}}, call: {tag:pass: 65, tag:run: 35}}
  - {call: {tag:run: 36, tag:inside: 16, tag:pass: 36, tag:deep: 12}}

defense:
  - {when: {unit: kickoff, quarter: 4, seconds: {max: 150}, lead: [1, 16]}, call: kick-return/hands}
  - {when: {unit: kickoff}, call: kick-return/middle}
  - {when: {unit: punt}, call: punt-return/return}
  - {when: {unit: field-goal}, call: field-goal-block/rush}
  - {when: {stage: try}, call: [family:man, family:blitz, family:run-stop]}
  - {when: {quarter: 2, seconds: {max: 60}, to_goal: {min: 25}}, call: {family:zone: 3, family:man: 1}}
  - {when: {quarter: 4, seconds: {max: 240}, lead: {min: 1}, to_goal: {min: 25}}, call: {family:zone: 3, family:man: 1}}
  - {when: {quarter: 4, seconds: {max: 360}, lead: {max: -1}}, call: {family:run-stop: 3, family:blitz: 2, family:man: 1}}
  - {when: {to_go: {max: 2}}, call: {family:run-stop: 5, family:blitz: 3, family:man: 2}}
  - {when: {down: [3, 4], to_go: {min: 5}}, call: {family:zone: 4, family:man: 4, family:blitz: 2}}
  - {call: {family:zone: 24, family:man: 40, family:blitz: 22, family:run-stop: 14}}

clock:
  - {when: {has_ball: true, quarter: 2, seconds: {max: 50}, to_goal: {max: 69}}, call: time-out}
  - {when: {has_ball: true, quarter: 2, seconds: {max: 120}, to_goal: {max: 80}}, call: hurry}
  - {when: {has_ball: true, quarter: {min: 4}, seconds: {max: 60}, lead: [-16, 0]}, call: time-out}
  - {when: {has_ball: true, quarter: {min: 4}, seconds: {max: 180}, lead: {max: 0}}, call: hurry}
  - {when: {has_ball: true, quarter: 4, seconds: {max: 480}, lead: {max: -9}}, call: hurry}
  - {when: {has_ball: true, quarter: 4, lead: {min: 1}}, call: slow}
  - {when: {has_ball: false, quarter: 4, seconds: {max: 180}, lead: [-16, -1]}, call: time-out}
  - {call: normal}
