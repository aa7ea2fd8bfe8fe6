version: 1
routes:
  stick: {path: [[0, 5], [3, 5]], settle: true}
