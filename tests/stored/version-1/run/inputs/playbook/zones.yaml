version: 1
zones:
  robber: {at: [0, 10], radius: 6, deep: false}
