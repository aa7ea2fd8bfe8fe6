# Each point is [yards toward his own sideline, yards past the line].
routes:
  go: {path: [[0.5, 11], [2, 40]]}
  seam: {path: [[2, 9], [4, 35]]}
  post: {path: [[0, 12], [-10, 32]]}
  corner: {path: [[0, 9], [13, 19]]}
  dig: {path: [[0, 11], [-20, 12]]}
  out: {path: [[0, 10], [12, 10]]}
  curl: {path: [[0, 12], [-1.5, 10]], settle: true}
  comeback: {path: [[0, 15], [3, 12]], settle: true}
  hitch: {path: [[0, 6.5], [-0.5, 5]], settle: true}
  stick: {path: [[0.5, 5], [3, 5.5]], settle: true}
  slant: {path: [[0, 2.5], [-14, 7]]}
  quick-out: {path: [[0, 4.5], [12, 5]]}
  drag: {path: [[-2, 2.5], [-24, 4]]}
  cross: {path: [[-1, 5], [-24, 10]]}
  flat: {path: [[4, -1.5], [16, 2.5]]}
  swing: {path: [[5, -5], [15, -1]]}
  wheel: {path: [[8, 0], [13, 7], [15, 30]]}
  angle: {path: [[4, 0], [-6, 7]]}
  check-down: {path: [[2.5, -1], [2.5, 3]], settle: true}
