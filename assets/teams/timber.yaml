version: 1
name: Timber Stags
abbreviation: TMB
description: A great back behind a great line, and little passing.
colors: {primary: "#1F5C2E", secondary: "#E8D9B5"}
style: {run: 3, play-action: 3}
players:
  - {number: 9, name: Torondo, position: QB, speed: 49, power: 62, skill: 64}
  - {number: 27, name: Farnwick, position: RB, speed: 89, power: 72, skill: 88}
  - {number: 42, name: Oluwale, position: FB, speed: 70, power: 83, skill: 71}
  - {number: 88, name: Ababela, position: WR, speed: 87, power: 44, skill: 70}
  - {number: 82, name: Rookfield, position: WR, speed: 88, power: 46, skill: 67}
  - {number: 85, name: Wynwick, position: TE, speed: 68, power: 68, skill: 66}
  - {number: 86, name: Morcombe, position: TE, speed: 67, power: 66, skill: 66}
  - {number: 76, name: Hollwick, position: OL, speed: 27, power: 92, skill: 78}
  - {number: 68, name: Ifamola, position: OL, speed: 28, power: 90, skill: 76}
  - {number: 73, name: Keakona, position: OL, speed: 29, power: 94, skill: 80}
  - {number: 91, name: Haskcott, position: DL, speed: 50, power: 86, skill: 72}
  - {number: 96, name: Larkley, position: DL, speed: 51, power: 84, skill: 70}
  - {number: 52, name: Morby, position: LB, speed: 69, power: 72, skill: 70}
  - {number: 57, name: Valero, position: LB, speed: 69, power: 72, skill: 68}
  - {number: 39, name: Brambett, position: CB, speed: 86, power: 40, skill: 73}
  - {number: 23, name: Zanero, position: CB, speed: 85, power: 42, skill: 73}
  - {number: 29, name: Fenden, position: S, speed: 81, power: 54, skill: 72}
  - {number: 20, name: Crandwin, position: S, speed: 82, power: 52, skill: 72}
  - {number: 15, name: Fenstead, position: WR, speed: 85, power: 43, skill: 68}
  - {number: 95, name: Carnmore, position: DL, speed: 48, power: 83, skill: 69}
  - {number: 55, name: Caldcombe, position: LB, speed: 67, power: 69, skill: 65}
  - {number: 36, name: Tomeski, position: CB, speed: 85, power: 41, skill: 70}
  - {number: 1, name: Lausina, position: K, speed: 44, power: 37, skill: 40, kick: 76}
depth_chart:
  QB: [9]
  RB: [27, 42]
  FB: [42, 86]
  WR: [88, 82, 15]
  TE: [85, 86]
  OL: [76, 68, 73]
  DL: [91, 96, 95]
  LB: [52, 57, 55]
  CB: [39, 23, 36]
  S: [29, 20]
  K: [1]
  KR: [27, 88]
