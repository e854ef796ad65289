# Follow it in a table:  opents run scenarios/07-transport.yaml --every 150
description: >-
  Two riflemen board an amphibious carrier, cross the river and get out on the far bank.
grid: |
  .......~~~~~........
  .......~~~~~........
  .......~~~~~........
  .......~~~~~........
  .......~~~~~........
  .......~~~~~........
  .......~~~~~........
ini: |
  [TeamTypes]
  0=FerryTeam
  [FerryTeam]
  Name=River crossing
  House=GDI
  TaskForce=FerryForce
  Script=FerryScript

  [TaskForces]
  0=FerryForce
  [FerryForce]
  0=1,APC
  1=2,E1

  [ScriptTypes]
  0=FerryScript
  [FerryScript]
  0=14,0 ; Load onto transport
  1=3,1 ; Move to waypoint 1
  2=8,0 ; Unload, and keep everybody on the team
waypoints: {1: [17, 3]}
objects:
  carrier: {type: APC, house: GDI, cell: [4, 3]}
  first: {type: E1, house: GDI, cell: [2, 2]}
  second: {type: E1, house: GDI, cell: [2, 4]}
teams:
  ferry: {type: FerryTeam}
expect:
  - {object: first, by: 300, state: inside}
  - {object: second, by: 300, state: inside}
  - {object: first, state: active, distance: {to: [17, 3], max: 4}}
  - {team: ferry, verdict: finished}
