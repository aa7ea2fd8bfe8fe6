zones:
  left-flat: {at: [-15, 4], radius: 7}
  right-flat: {at: [15, 4], radius: 7}
  left-curl: {at: [-11, 8], radius: 7}
  right-curl: {at: [11, 8], radius: 7}
  left-hook: {at: [-5, 7], radius: 6}
  right-hook: {at: [5, 7], radius: 6}
  left-half: {at: [-12, 19], radius: 13, deep: true}
  right-half: {at: [12, 19], radius: 13, deep: true}
  left-third: {at: [-16, 16], radius: 9, deep: true}
  right-third: {at: [16, 16], radius: 9, deep: true}
  left-quarter: {at: [-6, 18], radius: 8, deep: true}
  right-quarter: {at: [6, 18], radius: 8, deep: true}
  hole: {at: [0, 8], radius: 7}
  deep-middle: {at: [0, 21], radius: 13, deep: true}
