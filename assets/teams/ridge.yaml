version: 1
name: Ridge Hornets
abbreviation: RDG
description: A fierce front that blitzes all day, with little behind it.
colors: {primary: "#B3202C", secondary: "#FFC845"}
style: {blitz: 5, deep: 1.5}
players:
  - {number: 4, name: Larkhurst, position: QB, speed: 55, power: 62, skill: 74}
  - {number: 27, name: Bramridge, position: RB, speed: 84, power: 60, skill: 70}
  - {number: 44, name: Bramby, position: FB, speed: 67, power: 74, skill: 60}
  - {number: 10, name: Stanbrook, position: WR, speed: 90, power: 42, skill: 74}
  - {number: 89, name: Wynfield, position: WR, speed: 88, power: 40, skill: 75}
  - {number: 88, name: Kamabela, position: TE, speed: 67, power: 66, skill: 66}
  - {number: 82, name: Rosetti, position: TE, speed: 68, power: 70, skill: 64}
  - {number: 76, name: Radanek, position: OL, speed: 25, power: 82, skill: 68}
  - {number: 70, name: Ellingford, position: OL, speed: 24, power: 84, skill: 68}
  - {number: 74, name: Zanito, position: OL, speed: 26, power: 82, skill: 68}
  - {number: 91, name: Orliello, position: DL, speed: 58, power: 91, skill: 80}
  - {number: 90, name: Rookcroft, position: DL, speed: 57, power: 93, skill: 80}
  - {number: 56, name: Hollshaw, position: LB, speed: 74, power: 79, skill: 80}
  - {number: 51, name: Bardanza, position: LB, speed: 75, power: 79, skill: 78}
  - {number: 36, name: Escondo, position: CB, speed: 86, power: 40, skill: 71}
  - {number: 38, name: Maldero, position: CB, speed: 86, power: 40, skill: 69}
  - {number: 28, name: Norwin, position: S, speed: 80, power: 56, skill: 68}
  - {number: 20, name: Duncombe, position: S, speed: 80, power: 52, skill: 66}
  - {number: 19, name: Duncott, position: WR, speed: 86, power: 43, skill: 74}
  - {number: 94, name: Balawale, position: DL, speed: 54, power: 90, skill: 81}
  - {number: 53, name: Larkcombe, position: LB, speed: 73, power: 78, skill: 75}
  - {number: 24, name: Marcroft, position: CB, speed: 84, power: 43, skill: 66}
  - {number: 3, name: Quencroft, position: K, speed: 46, power: 33, skill: 40, kick: 72}
depth_chart:
  QB: [4]
  RB: [27, 44]
  FB: [44, 82]
  WR: [10, 89, 19]
  TE: [88, 82]
  OL: [76, 70, 74]
  DL: [91, 90, 94]
  LB: [56, 51, 53]
  CB: [36, 38, 24]
  S: [28, 20]
  K: [3]
  KR: [27, 10]
