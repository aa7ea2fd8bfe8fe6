version: 1
simulate: plays
playbook: run/inputs/playbook
offense: twins/stick
defense: 23
reps: 1
grid:
  situation.yardline: [25, 75]
