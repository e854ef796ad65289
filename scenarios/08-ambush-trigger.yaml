# Events play the player's part. Remove the order, and the report ends with what each trigger is
# still waiting for.
description: >-
  The player's walker steps on a tagged cell, which brings in two Nod riflemen to attack it.
  Destroying them wins the mission.
grid: |
  ..................
  ..................
  ..................
  ..................
  ..................
ini: |
  [Triggers]
  Ambush=Nod,<none>,Spring the ambush,0,1,1,1,0
  Victory=GDI,<none>,Ambush beaten,1,1,1,1,0
  [Events]
  Ambush=1,1,0,0 ; entered by GDI
  Victory=1,9,0,1 ; all units of Nod are destroyed
  [Actions]
  Ambush=2,80,1,AmbushTeam,0,0,0,0,B,53,2,Victory,0,0,0,0,A ; reinforce at waypoint 1, enable Victory
  Victory=1,1,0,0,0,0,0,0,A ; the winner is GDI
  [Tags]
  AmbushTag=0,Ambush cell,Ambush
  VictoryTag=0,Victory,Victory
  [CellTags]
  2006=AmbushTag ; cell [6, 2]

  [TeamTypes]
  0=AmbushTeam
  [AmbushTeam]
  Name=Ambushers
  House=Nod
  TaskForce=AmbushForce
  Script=AmbushScript

  [TaskForces]
  0=AmbushForce
  [AmbushForce]
  0=2,E1

  [ScriptTypes]
  0=AmbushScript
  [AmbushScript]
  0=0,1 ; Attack anything
player: GDI
turns: 1800
waypoints: {1: [16, 2]}
objects:
  walker: {type: MMCH, house: GDI, cell: [2, 2], facing: 64}
events:
  - {turn: 30, order: walker, move: [7, 2]}
expect:
  # An editor name works wherever an ID does.
  - {trigger: Spring the ambush, during: [0, 30], fired: 0}
  - {trigger: Spring the ambush, by: 300, fired: 1}
  - {team: Ambushers, verdict: disbanded}
  - {outcome: win}
