version: 1
name: Capital Monarchs
abbreviation: CAP
description: Better than average at everything.
colors: {primary: "#7A1F5C", secondary: "#F0D58C"}
style: {middle: 2, disguise: 2}
players:
  - {number: 12, name: Okotayo, position: QB, speed: 51, power: 65, skill: 82}
  - {number: 28, name: Marley, position: RB, speed: 87, power: 65, skill: 79}
  - {number: 44, name: Tembelemi, position: FB, speed: 71, power: 77, skill: 69}
  - {number: 81, name: Blackcott, position: WR, speed: 93, power: 45, skill: 83}
  - {number: 88, name: Talford, position: WR, speed: 92, power: 47, skill: 82}
  - {number: 85, name: Garwin, position: TE, speed: 71, power: 73, skill: 75}
  - {number: 87, name: Talwick, position: TE, speed: 70, power: 73, skill: 73}
  - {number: 64, name: Rookridge, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 55, name: Sandrud, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 71, name: Rookley, position: OL, speed: 28, power: 90, skill: 77}
  - {number: 91, name: Polacek, position: DL, speed: 53, power: 87, skill: 77}
  - {number: 97, name: Montarro, position: DL, speed: 53, power: 87, skill: 77}
  - {number: 52, name: Rookbrook, position: LB, speed: 71, power: 75, skill: 77}
  - {number: 58, name: Wexbrook, position: LB, speed: 71, power: 75, skill: 77}
  - {number: 21, name: Carnlock, position: CB, speed: 90, power: 47, skill: 81}
  - {number: 24, name: Maldedo, position: CB, speed: 90, power: 47, skill: 81}
  - {number: 31, name: Rookstead, position: S, speed: 84, power: 59, skill: 79}
  - {number: 36, name: Hollworth, position: S, speed: 84, power: 59, skill: 79}
  - {number: 83, name: Fenley, position: WR, speed: 90, power: 46, skill: 79}
  - {number: 94, name: Ellingley, position: DL, speed: 51, power: 86, skill: 74}
  - {number: 50, name: Uzoforo, position: LB, speed: 69, power: 74, skill: 74}
  - {number: 23, name: Oakstead, position: CB, speed: 88, power: 46, skill: 78}
  - {number: 3, name: Okolemi, position: K, speed: 45, power: 35, skill: 40, kick: 78}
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
