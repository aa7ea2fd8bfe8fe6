# Better than average at everything.
version: 1
name: Capital Monarchs
abbreviation: CAP
colors: {primary: "#7A1F5C", secondary: "#F0D58C"}
players:
  - {number: 12, position: QB, speed: 51, power: 65, skill: 82}
  - {number: 28, position: RB, speed: 87, power: 65, skill: 79}
  - {number: 44, position: FB, speed: 71, power: 77, skill: 69}
  - {number: 81, position: WR, speed: 93, power: 45, skill: 83}
  - {number: 88, position: WR, speed: 92, power: 47, skill: 82}
  - {number: 85, position: TE, speed: 71, power: 73, skill: 75}
  - {number: 87, position: TE, speed: 70, power: 73, skill: 73}
  - {number: 64, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 55, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 71, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 91, position: DL, speed: 53, power: 87, skill: 77}
  - {number: 97, position: DL, speed: 53, power: 87, skill: 77}
  - {number: 52, position: LB, speed: 71, power: 75, skill: 77}
  - {number: 58, position: LB, speed: 71, power: 75, skill: 77}
  - {number: 21, position: CB, speed: 90, power: 47, skill: 81}
  - {number: 24, position: CB, speed: 90, power: 47, skill: 81}
  - {number: 31, position: S, speed: 84, power: 59, skill: 79}
  - {number: 36, position: S, speed: 84, power: 59, skill: 79}
  - {number: 83, position: WR, speed: 90, power: 46, skill: 79}
  - {number: 94, position: DL, speed: 51, power: 86, skill: 74}
  - {number: 50, position: LB, speed: 69, power: 74, skill: 74}
  - {number: 23, position: CB, speed: 88, power: 46, skill: 78}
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
