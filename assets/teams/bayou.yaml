version: 1
name: Bayou Herons
abbreviation: BAY
description: The best passer and receivers, and a soft defense.
colors: {primary: "#0E7C7B", secondary: "#F4E9CD"}
style: {pass: 3, deep: 3, zone: 2}
players:
  - {number: 6, name: Halhurst, position: QB, speed: 52, power: 66, skill: 92}
  - {number: 26, name: Tomichek, position: RB, speed: 82, power: 53, skill: 68}
  - {number: 41, name: Ashworth, position: FB, speed: 67, power: 74, skill: 60}
  - {number: 82, name: Ifaranu, position: WR, speed: 94, power: 40, skill: 85}
  - {number: 11, name: Alvondo, position: WR, speed: 92, power: 42, skill: 86}
  - {number: 89, name: Malinsky, position: TE, speed: 71, power: 66, skill: 77}
  - {number: 86, name: Dragacek, position: TE, speed: 70, power: 66, skill: 71}
  - {number: 72, name: Langley, position: OL, speed: 26, power: 83, skill: 68}
  - {number: 78, name: Solgard, position: OL, speed: 26, power: 85, skill: 70}
  - {number: 67, name: Halcombe, position: OL, speed: 26, power: 85, skill: 70}
  - {number: 98, name: Paviello, position: DL, speed: 48, power: 77, skill: 63}
  - {number: 95, name: Hollcombe, position: DL, speed: 49, power: 75, skill: 67}
  - {number: 54, name: Crandridge, position: LB, speed: 65, power: 66, skill: 65}
  - {number: 52, name: Blackbrook, position: LB, speed: 66, power: 64, skill: 65}
  - {number: 27, name: Danella, position: CB, speed: 86, power: 44, skill: 71}
  - {number: 21, name: Sandella, position: CB, speed: 87, power: 44, skill: 71}
  - {number: 25, name: Rookbett, position: S, speed: 79, power: 54, skill: 65}
  - {number: 45, name: Rosella, position: S, speed: 79, power: 54, skill: 65}
  - {number: 83, name: Halden, position: WR, speed: 91, power: 43, skill: 83}
  - {number: 93, name: Wynbrook, position: DL, speed: 46, power: 74, skill: 64}
  - {number: 55, name: Balatayo, position: LB, speed: 64, power: 67, skill: 60}
  - {number: 38, name: Ashden, position: CB, speed: 84, power: 41, skill: 64}
  - {number: 7, name: Drageski, position: K, speed: 46, power: 33, skill: 38, kick: 74}
depth_chart:
  QB: [6]
  RB: [26, 41]
  FB: [41, 86]
  WR: [82, 11, 83]
  TE: [89, 86]
  OL: [72, 78, 67]
  DL: [98, 95, 93]
  LB: [54, 52, 55]
  CB: [27, 21, 38]
  S: [25, 45]
  K: [7]
  KR: [26, 82]
