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
  - {number: 36, position: S, speed: 84, power: 59, skill: 79, kick: 78}
# With 18 men some have two jobs: a formation never uses the same man twice.
depth_chart:
  QB: [12]
  RB: [28, 44]
  FB: [44, 87]
  WR: [81, 88]
  TE: [85, 87]
  OL: [64, 55, 71]
  DL: [91, 97, 58]
  LB: [52, 58, 87]
  CB: [21, 24, 36]
  S: [31, 36]
  K: [36]
  KR: [28, 81]
