# Start here:  opents run scenarios/01-move-and-guard.yaml
# Add --every 100 for a table of the members, or --verbose for every step.
description: >-
  Two riflemen form a team, walk round a rock to waypoint 1, stand guard for five seconds and
  are done.
grid: |
  ................
  ................
  .......##.......
  .......##.......
  .......##.......
  ................
ini: |
  [TeamTypes]
  0=PatrolTeam
  [PatrolTeam]
  Name=Foot patrol
  House=GDI
  TaskForce=PatrolForce
  Script=PatrolScript

  [TaskForces]
  0=PatrolForce
  [PatrolForce]
  0=2,E1

  [ScriptTypes]
  0=PatrolScript
  [PatrolScript]
  0=3,1 ; Move to waypoint 1
  1=5,5 ; Guard area for 5 seconds
waypoints: {1: [14, 3]}
objects:
  point: {type: E1, house: GDI, cell: [2, 3]}
  rear: {type: E1, house: GDI, cell: [1, 3]}
teams:
  patrol: {type: PatrolTeam}
expect:
  - {team: patrol, by: 10, members: 2}
  # `after` counts from the turn on which a named expectation first held.
  - {name: arrived, team: patrol, by: 400, script_line: 1}
  - {after: arrived, team: patrol, during: [0, 70], state: running}
  - {object: point, distance: {to: [14, 3], max: 2}}
  - {team: patrol, verdict: finished}
