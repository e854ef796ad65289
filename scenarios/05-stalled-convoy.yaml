# Find the value at which it breaks:
#   opents sweep scenarios/05-stalled-convoy.yaml --vary General.CloseEnough=1,2,3,4,5,6
description: >-
  A parked tank halts the convoy four cells from its waypoint. That is inside this mod's
  CloseEnough, so the truck never asks for room, and outside Stray, so the team never arrives.
grid: |
  ....#######.........
  ....#######.........
  ====================
  ....#######.........
  ....#######.........
ini: |
  [General]
  CloseEnough=5

  [TeamTypes]
  0=ConvoyTeam
  [ConvoyTeam]
  Name=Supply convoy
  House=Nod
  TaskForce=ConvoyForce
  Script=ConvoyScript

  [TaskForces]
  0=ConvoyForce
  [ConvoyForce]
  0=1,TRUCKB

  [ScriptTypes]
  0=ConvoyScript
  [ConvoyScript]
  0=3,1 ; Move to waypoint 1
waypoints: {1: [13, 2]}
objects:
  truck: {type: TRUCKB, house: Nod, cell: [1, 2], facing: 64}
  tank: {type: TTNK, house: Nod, cell: [10, 2]}
teams:
  convoy: {type: ConvoyTeam}
expect:
  - {team: convoy, verdict: stalled, script_line: 0}
