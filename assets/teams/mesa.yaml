version: 1
name: Mesa Roadrunners
abbreviation: MSA
description: Fast and light. They go round you, or over you.
colors: {primary: "#F2E14C", secondary: "#5A2A82"}
style: {outside: 2.5, deep: 2, screen: 2, man: 2}
players:
  - {number: 12, name: Garford, position: QB, speed: 53, power: 51, skill: 75}
  - {number: 28, name: Malarik, position: RB, speed: 89, power: 51, skill: 72}
  - {number: 44, name: Beloni, position: FB, speed: 73, power: 63, skill: 62}
  - {number: 81, name: Norford, position: WR, speed: 95, power: 31, skill: 76}
  - {number: 88, name: Duncroft, position: WR, speed: 94, power: 33, skill: 75}
  - {number: 85, name: Wexby, position: TE, speed: 73, power: 59, skill: 68}
  - {number: 87, name: Falelani, position: TE, speed: 72, power: 59, skill: 66}
  - {number: 64, name: Marbett, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 55, name: Morworth, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 71, name: Wexcombe, position: OL, speed: 30, power: 76, skill: 70}
  - {number: 91, name: Malanek, position: DL, speed: 55, power: 73, skill: 70}
  - {number: 97, name: Alvero, position: DL, speed: 55, power: 73, skill: 70}
  - {number: 52, name: Montella, position: LB, speed: 73, power: 61, skill: 70}
  - {number: 58, name: Escado, position: LB, speed: 73, power: 61, skill: 70}
  - {number: 21, name: Whitdale, position: CB, speed: 92, power: 33, skill: 74}
  - {number: 24, name: Borichek, position: CB, speed: 92, power: 33, skill: 74}
  - {number: 31, name: Okonde, position: S, speed: 86, power: 45, skill: 72}
  - {number: 36, name: Kilhurst, position: S, speed: 86, power: 45, skill: 72}
  - {number: 83, name: Dobanek, position: WR, speed: 92, power: 32, skill: 72}
  - {number: 94, name: Orloni, position: DL, speed: 53, power: 72, skill: 67}
  - {number: 50, name: Hollbett, position: LB, speed: 71, power: 60, skill: 67}
  - {number: 23, name: Crandhurst, position: CB, speed: 90, power: 32, skill: 71}
  - {number: 3, name: Grabovic, position: K, speed: 45, power: 35, skill: 40, kick: 78}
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
