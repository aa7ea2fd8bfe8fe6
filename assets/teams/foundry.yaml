version: 1
name: Foundry Anvils
abbreviation: FDY
description: Strong and slow. They run inside, and dare you to.
colors: {primary: "#33363D", secondary: "#D55E00"}
style: {inside: 4, run-stop: 3}
players:
  - {number: 12, name: Crandworth, position: QB, speed: 43, power: 69, skill: 75}
  - {number: 28, name: Carnbrook, position: RB, speed: 79, power: 69, skill: 72}
  - {number: 44, name: Radford, position: FB, speed: 63, power: 81, skill: 62}
  - {number: 81, name: Grenhaug, position: WR, speed: 85, power: 49, skill: 76}
  - {number: 88, name: Wexsey, position: WR, speed: 84, power: 51, skill: 75}
  - {number: 85, name: Zanuela, position: TE, speed: 63, power: 77, skill: 68}
  - {number: 87, name: Grabarik, position: TE, speed: 62, power: 77, skill: 66}
  - {number: 64, name: Montado, position: OL, speed: 20, power: 94, skill: 70}
  - {number: 55, name: Obakunde, position: OL, speed: 20, power: 94, skill: 70}
  - {number: 71, name: Oakford, position: OL, speed: 20, power: 94, skill: 70}
  - {number: 91, name: Bramshaw, position: DL, speed: 45, power: 91, skill: 70}
  - {number: 97, name: Farnridge, position: DL, speed: 45, power: 91, skill: 70}
  - {number: 52, name: Bergmark, position: LB, speed: 63, power: 79, skill: 70}
  - {number: 58, name: Drayhurst, position: LB, speed: 63, power: 79, skill: 70}
  - {number: 21, name: Grabenko, position: CB, speed: 82, power: 51, skill: 74}
  - {number: 24, name: Thornworth, position: CB, speed: 82, power: 51, skill: 74}
  - {number: 31, name: Solbak, position: S, speed: 76, power: 63, skill: 72}
  - {number: 36, name: Ahlbak, position: S, speed: 76, power: 63, skill: 72}
  - {number: 83, name: Dunlock, position: WR, speed: 82, power: 50, skill: 72}
  - {number: 94, name: Ashwin, position: DL, speed: 43, power: 90, skill: 67}
  - {number: 50, name: Redcombe, position: LB, speed: 61, power: 78, skill: 67}
  - {number: 23, name: Stanhurst, position: CB, speed: 80, power: 50, skill: 71}
  - {number: 3, name: Yarmore, position: K, speed: 45, power: 35, skill: 40, kick: 78}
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
