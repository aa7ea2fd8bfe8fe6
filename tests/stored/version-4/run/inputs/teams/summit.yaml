# The default away team: average everywhere, and the equal of harbor.
version: 1
name: Summit Goats
abbreviation: SMT
colors: {primary: "#F08A00", secondary: "#2B2118"}
players:
  - {number: 12, position: QB, speed: 48, power: 60, skill: 75}
  - {number: 28, position: RB, speed: 84, power: 60, skill: 72}
  - {number: 44, position: FB, speed: 68, power: 72, skill: 62}
  - {number: 81, position: WR, speed: 90, power: 40, skill: 76}
  - {number: 88, position: WR, speed: 89, power: 42, skill: 75}
  - {number: 85, position: TE, speed: 68, power: 68, skill: 68}
  - {number: 87, position: TE, speed: 67, power: 68, skill: 66}
  - {number: 64, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 55, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 71, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 91, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 97, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 52, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 58, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 21, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 24, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 31, position: S, speed: 81, power: 54, skill: 72}
  - {number: 36, position: S, speed: 81, power: 54, skill: 72}
  - {number: 83, position: WR, speed: 87, power: 41, skill: 72}
  - {number: 94, position: DL, speed: 48, power: 81, skill: 67}
  - {number: 50, position: LB, speed: 66, power: 69, skill: 67}
  - {number: 23, position: CB, speed: 85, power: 41, skill: 71}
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
