zones:
  left-flat: {at: [-18, 4], radius: 7}
  right-flat: {at: [18, 4], radius: 7}
  left-curl: {at: [-13, 8], radius: 7}
  right-curl: {at: [13, 8], radius: 7}
  left-hook: {at: [-6, 7], radius: 6}
  right-hook: {at: [6, 7], radius: 6}
  left-half: {at: [-14, 19], radius: 13, deep: true}
  right-half: {at: [14, 19], radius: 13, deep: true}
  left-third: {at: [-19, 16], radius: 9, deep: true}
  right-third: {at: [19, 16], radius: 9, deep: true}
  left-quarter: {at: [-7, 18], radius: 8, deep: true}
  right-quarter: {at: [7, 18], radius: 8, deep: true}
  hole: {at: [0, 8], radius: 7}
  deep-middle: {at: [0, 21], radius: 13, deep: true}
