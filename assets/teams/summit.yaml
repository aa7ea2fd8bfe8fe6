# The default away team: average everywhere, and the equal of harbor.
version: 1
name: Summit Goats
abbreviation: SMT
description: Average everywhere, with no star and no weak spot.
colors: {primary: "#F08A00", secondary: "#2B2118"}
style: {play-action: 2, man: 2}
players:
  - {number: 12, name: Langmore, position: QB, speed: 48, power: 60, skill: 75}
  - {number: 28, name: Farncott, position: RB, speed: 84, power: 60, skill: 72}
  - {number: 44, name: Halcott, position: FB, speed: 68, power: 72, skill: 62}
  - {number: 81, name: Rookwin, position: WR, speed: 90, power: 40, skill: 76}
  - {number: 88, name: Halwin, position: WR, speed: 89, power: 42, skill: 75}
  - {number: 85, name: Tembetayo, position: TE, speed: 68, power: 68, skill: 68}
  - {number: 87, name: Akinde, position: TE, speed: 67, power: 68, skill: 66}
  - {number: 64, name: Adeforo, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 55, name: Stansey, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 71, name: Brackcombe, position: OL, speed: 25, power: 85, skill: 70}
  - {number: 91, name: Langlock, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 97, name: Thornhurst, position: DL, speed: 50, power: 82, skill: 70}
  - {number: 52, name: Galetti, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 58, name: Thornshaw, position: LB, speed: 68, power: 70, skill: 70}
  - {number: 21, name: Loroni, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 24, name: Redford, position: CB, speed: 87, power: 42, skill: 74}
  - {number: 31, name: Quintella, position: S, speed: 81, power: 54, skill: 72}
  - {number: 36, name: Blackwin, position: S, speed: 81, power: 54, skill: 72}
  - {number: 83, name: Keanuku, position: WR, speed: 87, power: 41, skill: 72}
  - {number: 94, name: Belino, position: DL, speed: 48, power: 81, skill: 67}
  - {number: 50, name: Farnsey, position: LB, speed: 66, power: 69, skill: 67}
  - {number: 23, name: Balabela, position: CB, speed: 85, power: 41, skill: 71}
  - {number: 3, name: Radshaw, position: K, speed: 45, power: 35, skill: 40, kick: 78}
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
