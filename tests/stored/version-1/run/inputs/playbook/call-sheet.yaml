version: 1
offense:
  - when: {down: 1, quarter: [2, 4]}
    call: {twins/stick: 1}
  - when: {down: 3, to_go: {min: 7}}
    call: {tag:pass: 4, tag:run: 1}
  - when: {stage: try, quarter: 4, lead: -2}
    call: [pro/*, split/*]
defense:
  - when: {to_goal: [1, 5]}
    call: {family:run-stop: 2, family:blitz: 1}
clock:
  - when: {has_ball: true, quarter: 4, lead: {max: -1}, seconds: {max: 240}}
    call: hurry
