# The default home team: average everywhere, and the equal of summit.
version: 1
name: Harbor Pilots
abbreviation: HBR
description: Average everywhere. They take what you give them.
colors: {primary: "#0B4F9E", secondary: "#F4F6F8"}
style: {quick: 2, screen: 1.5, zone: 2}
players:
  - {number: 12, name: Dragovic, position: QB, speed: 48, power: 60, skill: 75}
  - {number: 28, name: Oaklock, position: RB, speed: 84, power: 60, skill: 72}
  - {number: 44, name: Keswin, position: FB, speed: 68, power: 72, skill: 62}
  - {number: 81, name: Sandquist, position: WR, speed: 90, power: 40, skill: 76}
  - {number: 88, name: Garhurst, position: WR, speed: 89, power: 42, skill: 75}
  - {number: 85, name: Oakbrook, position: TE, speed: 68, power: 68, skill: 68}
  - {number: 87, name: Pavino, position: TE, speed: 67, power: 68, skill: 66}
  - {number: 64, name: Volichek, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 55, name: Pavarro, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 71, name: Obatayo, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 91, name: Bramfield, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 97, name: Rookdale, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 52, name: Escella, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 58, name: Talsey, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 21, name: Rookby, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 24, name: Radwick, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 31, name: Brackstead, position: S, speed: 81, power: 54, skill: 72}
  - {number: 36, name: Draysey, position: S, speed: 81, power: 54, skill: 72}
  - {number: 83, name: Casarro, position: WR, speed: 87, power: 41, skill: 72}
  - {number: 94, name: Whitmore, position: DL, speed: 48, power: 81, skill: 67}
  - {number: 50, name: Bergvold, position: LB, speed: 66, power: 69, skill: 67}
  - {number: 23, name: Kilford, position: CB, speed: 85, power: 41, skill: 71}
  - {number: 3, name: Kamatayo, position: K, speed: 45, power: 35, skill: 40, kick: 78}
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
