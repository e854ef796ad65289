# Ask about it at any turn:  opents why scenarios/06-unformed-team.yaml --team raid --turn 50
description: >-
  The raid needs three rocketeers of group 2. One is asleep and one is in another group, so
  the team never starts, and its verdict says why each was refused.
grid: |
  ............
  ............
  ............
  ............
ini: |
  [TeamTypes]
  0=RaidTeam
  [RaidTeam]
  Name=Rocket raid
  House=Nod
  TaskForce=RaidForce
  Script=RaidScript
  Group=2

  [TaskForces]
  0=RaidForce
  [RaidForce]
  0=3,E3

  [ScriptTypes]
  0=RaidScript
  [RaidScript]
  0=3,1 ; Move to waypoint 1
turns: 300
waypoints: {1: [10, 2]}
objects:
  ready: {type: E3, house: Nod, cell: [1, 1], group: 2}
  sleeper: {type: E3, house: Nod, cell: [2, 1], group: 2, mission: Sleep}
  outsider: {type: E3, house: Nod, cell: [3, 1], group: 5}
teams:
  raid: {type: RaidTeam}
expect:
  - {team: raid, state: forming, members: 1}
  - {team: raid, verdict: unformed}
