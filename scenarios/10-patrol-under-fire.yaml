# A fight depends on chance, so try several seeds:
#   opents test scenarios/10-patrol-under-fire.yaml --seeds 10
description: >-
  A team loops between two waypoints. Shot at on the way, it turns on its attacker, and then
  takes up its round again.
grid: |
  ..................
  ..................
  ..................
  ..................
  ..................
  ..................
  ..................
ini: |
  [TeamTypes]
  0=RoundTeam
  [RoundTeam]
  Name=Perimeter round
  House=Nod
  TaskForce=RoundForce
  Script=RoundScript

  [TaskForces]
  0=RoundForce
  [RoundForce]
  0=2,BGGY

  [ScriptTypes]
  0=RoundScript
  [RoundScript]
  0=3,1 ; Move to waypoint 1
  1=3,2 ; Move to waypoint 2
  2=6,1 ; Jump to the first line
turns: 1200
waypoints: {1: [15, 1], 2: [2, 1]}
objects:
  lead: {type: BGGY, house: Nod, cell: [2, 1], facing: 64}
  wing: {type: BGGY, house: Nod, cell: [1, 2], facing: 64}
  sniper: {type: E1, house: GDI, cell: [10, 4], turn: 200}
teams:
  round: {type: RoundTeam}
expect:
  - {team: round, between: [200, 300], target: sniper}
  - {object: sniper, state: gone}
  - {team: round, verdict: looping, members: 2}
