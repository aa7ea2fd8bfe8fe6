version: 1
name: Glacier Narwhals
abbreviation: GLC
description: Nobody gets open against them. Their offense is careful.
colors: {primary: "#8FD3F4", secondary: "#12304F"}
style: {quick: 3, deep: 0.5, man: 4}
players:
  - {number: 16, name: Thornby, position: QB, speed: 45, power: 62, skill: 71}
  - {number: 32, name: Leoloa, position: RB, speed: 83, power: 59, skill: 70}
  - {number: 42, name: Whitcroft, position: FB, speed: 68, power: 74, skill: 64}
  - {number: 89, name: Dobacek, position: WR, speed: 88, power: 42, skill: 72}
  - {number: 88, name: Novacek, position: WR, speed: 89, power: 44, skill: 71}
  - {number: 85, name: Maldiello, position: TE, speed: 68, power: 68, skill: 70}
  - {number: 83, name: Krasichek, position: TE, speed: 66, power: 68, skill: 64}
  - {number: 69, name: Keatele, position: OL, speed: 26, power: 83, skill: 69}
  - {number: 71, name: Krasovic, position: OL, speed: 26, power: 85, skill: 69}
  - {number: 77, name: Malducci, position: OL, speed: 24, power: 83, skill: 65}
  - {number: 93, name: Uzowale, position: DL, speed: 50, power: 80, skill: 72}
  - {number: 92, name: Langbrook, position: DL, speed: 51, power: 82, skill: 72}
  - {number: 56, name: Carnstead, position: LB, speed: 70, power: 70, skill: 74}
  - {number: 57, name: Ifakunde, position: LB, speed: 68, power: 72, skill: 72}
  - {number: 35, name: Morfield, position: CB, speed: 92, power: 48, skill: 87}
  - {number: 20, name: Akiforo, position: CB, speed: 90, power: 46, skill: 89}
  - {number: 26, name: Lubenko, position: S, speed: 86, power: 60, skill: 82}
  - {number: 28, name: Galino, position: S, speed: 85, power: 58, skill: 86}
  - {number: 10, name: Temberanu, position: WR, speed: 85, power: 43, skill: 72}
  - {number: 97, name: Morcott, position: DL, speed: 49, power: 83, skill: 67}
  - {number: 58, name: Kamaranu, position: LB, speed: 66, power: 69, skill: 69}
  - {number: 36, name: Larkden, position: CB, speed: 89, power: 45, skill: 84}
  - {number: 4, name: Thornridge, position: K, speed: 46, power: 33, skill: 40, kick: 84}
depth_chart:
  QB: [16]
  RB: [32, 42]
  FB: [42, 83]
  WR: [89, 88, 10]
  TE: [85, 83]
  OL: [69, 71, 77]
  DL: [93, 92, 97]
  LB: [56, 57, 58]
  CB: [35, 20, 36]
  S: [26, 28]
  K: [4]
  KR: [32, 89]
