# Fast and light.
version: 1
name: Mesa Roadrunners
abbreviation: MSA
colors: {primary: "#F2E14C", secondary: "#5A2A82"}
players:
  - {number: 12, position: QB, speed: 53, power: 51, skill: 75}
  - {number: 28, position: RB, speed: 89, power: 51, skill: 72}
  - {number: 44, position: FB, speed: 73, power: 63, skill: 62}
  - {number: 81, position: WR, speed: 95, power: 31, skill: 76}
  - {number: 88, position: WR, speed: 94, power: 33, skill: 75}
  - {number: 85, position: TE, speed: 73, power: 59, skill: 68}
  - {number: 87, position: TE, speed: 72, power: 59, skill: 66}
  - {number: 64, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 55, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 71, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 91, position: DL, speed: 55, power: 73, skill: 70}
  - {number: 97, position: DL, speed: 55, power: 73, skill: 70}
  - {number: 52, position: LB, speed: 73, power: 61, skill: 70}
  - {number: 58, position: LB, speed: 73, power: 61, skill: 70}
  - {number: 21, position: CB, speed: 92, power: 33, skill: 74}
  - {number: 24, position: CB, speed: 92, power: 33, skill: 74}
  - {number: 31, position: S, speed: 86, power: 45, skill: 72}
  - {number: 36, position: S, speed: 86, power: 45, skill: 72}
  - {number: 83, position: WR, speed: 92, power: 32, skill: 72}
  - {number: 94, position: DL, speed: 53, power: 72, skill: 67}
  - {number: 50, position: LB, speed: 71, power: 60, skill: 67}
  - {number: 23, position: CB, speed: 90, power: 32, skill: 71}
  - {number: 3, position: K, speed: 45, power: 35, skill: 40, kick: 78}
depth_chart:
  QB: [12]
  RB: [28, 44]
  FB: [44, 87]
  WR: [81, 88, 83]
  TE: [85, 87]
  OL: [64, 55, 71]
  DL: [91, 97, 94]
  LB: [52, 58, 50]
  CB: [21, 24, 23]
  S: [31, 36]
  K: [3]
  KR: [28, 81]
