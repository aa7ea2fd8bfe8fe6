version: 1
name: Prairie Larks
abbreviation: PRA
description: Underdogs, with the best kicker and every trick there is.
colors: {primary: "#8A5A2B", secondary: "#F7E27A"}
style: {trick: 8, screen: 2, disguise: 4}
players:
  - {number: 8, name: Casoni, position: QB, speed: 64, power: 58, skill: 71}
  - {number: 30, name: Halridge, position: RB, speed: 82, power: 58, skill: 69}
  - {number: 48, name: Larkford, position: FB, speed: 68, power: 70, skill: 59}
  - {number: 84, name: Saulani, position: WR, speed: 89, power: 38, skill: 75}
  - {number: 89, name: Wynshaw, position: WR, speed: 88, power: 38, skill: 74}
  - {number: 87, name: Kamande, position: TE, speed: 66, power: 68, skill: 67}
  - {number: 80, name: Falenuku, position: TE, speed: 66, power: 64, skill: 61}
  - {number: 73, name: Kilshaw, position: OL, speed: 25, power: 85, skill: 67}
  - {number: 68, name: Oaksey, position: OL, speed: 24, power: 83, skill: 69}
  - {number: 72, name: Danino, position: OL, speed: 25, power: 81, skill: 69}
  - {number: 93, name: Orluela, position: DL, speed: 48, power: 80, skill: 69}
  - {number: 94, name: Whithurst, position: DL, speed: 49, power: 80, skill: 67}
  - {number: 59, name: Falino, position: LB, speed: 66, power: 66, skill: 67}
  - {number: 51, name: Dembetayo, position: LB, speed: 66, power: 68, skill: 67}
  - {number: 38, name: Radby, position: CB, speed: 87, power: 40, skill: 69}
  - {number: 34, name: Sobarik, position: CB, speed: 85, power: 38, skill: 71}
  - {number: 32, name: Pembrook, position: S, speed: 80, power: 50, skill: 67}
  - {number: 43, name: Abatayo, position: S, speed: 81, power: 52, skill: 67}
  - {number: 88, name: Stanworth, position: WR, speed: 86, power: 37, skill: 71}
  - {number: 91, name: Kescott, position: DL, speed: 47, power: 81, skill: 62}
  - {number: 56, name: Ashcott, position: LB, speed: 64, power: 65, skill: 62}
  - {number: 24, name: Yarcombe, position: CB, speed: 85, power: 37, skill: 68}
  - {number: 7, name: Dunbrook, position: K, speed: 45, power: 35, skill: 40, kick: 96}
depth_chart:
  QB: [8]
  RB: [30, 48]
  FB: [48, 80]
  WR: [84, 89, 88]
  TE: [87, 80]
  OL: [73, 68, 72]
  DL: [93, 94, 91]
  LB: [59, 51, 56]
  CB: [38, 34, 24]
  S: [32, 43]
  K: [7]
  KR: [30, 84]
