description: Protect, punt and cover
players:
  P: [kick: punt]
  LG:
    - {protect, timeout: 2}
    - step: [0, 40]
    - pursue
  C:
    - {protect, timeout: 2}
    - step: [0, 40]
    - pursue
  RG:
    - {protect, timeout: 2}
    - step: [0, 40]
    - pursue
  LW:
    - {protect, timeout: 2}
    - step: [0, 40]
    - pursue
  RW:
    - {protect, timeout: 2}
    - step: [0, 40]
    - pursue
  LWR:
    - go: [-10, 40]
    - pursue
  RWR:
    - go: [10, 40]
    - pursue
