# See the line that no scenario reaches:  opents test scenarios --coverage
description: >-
  Do this gives every member a mission and never ends. The tank holds the crossing in Area
  Guard, and the line after it never runs.
grid: |
  ..............
  ..............
  ..............
  ..............
  ..............
ini: |
  [TeamTypes]
  0=SentryTeam
  [SentryTeam]
  Name=Crossing sentry
  House=Nod
  TaskForce=SentryForce
  Script=SentryScript

  [TaskForces]
  0=SentryForce
  [SentryForce]
  0=1,TTNK

  [ScriptTypes]
  0=SentryScript
  [SentryScript]
  0=3,1 ; Move to waypoint 1
  1=11,10 ; Do this... Area Guard
  2=3,2 ; Move to waypoint 2
turns: 600
waypoints: {1: [8, 2], 2: [1, 2]}
objects:
  tank: {type: TTNK, house: Nod, cell: [1, 2], facing: 64}
teams:
  sentry: {type: SentryTeam}
expect:
  - {object: tank, mission: Area Guard}
  - {team: sentry, never: {script_line: 2}}
  - {team: sentry, verdict: holding}
