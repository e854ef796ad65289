# Ask what holds it back:  opents why scenarios/09-ai-trigger.yaml --ai-trigger Scouts --turn 100
description: >-
  Nod's AI trigger waits until Nod owns a vehicle factory. Once one appears the house draws
  the trigger, builds two buggies, and the team sets out.
grid: |
  ......................
  ......................
  ......................
  ......................
  ......................
  ......................
  ......................
  ......................
  ......................
ini: |
  [Nod]
  IQ=5 ; high enough to begin production unprompted

  [AITriggerTypes]
  ; Condition 1: the house owns NAWEAP. The long field reads "at least 1".
  Scouts=Send scouts,ScoutTeam,Nod,1,1,NAWEAP,0100000003000000,50,10,90,1,0,0,0,<none>,1,1,1
  [AITriggerTypesEnable]
  Scouts=yes

  [TeamTypes]
  0=ScoutTeam
  [ScoutTeam]
  Name=Buggy scouts
  House=Nod
  TaskForce=ScoutForce
  Script=ScoutScript
  Max=1

  [TaskForces]
  0=ScoutForce
  [ScoutForce]
  0=2,BGGY

  [ScriptTypes]
  0=ScoutScript
  [ScoutScript]
  0=3,1 ; Move to waypoint 1
  1=11,5 ; Do this... Guard
player: GDI
turns: 2400
houses:
  Nod: {credits: 2000, tech_level: 10, enemy: GDI, ai_triggers: true}
waypoints: {1: [19, 6]}
objects:
  generator: {type: NAPOWR, house: Nod, cell: [1, 1]}
  factory: {type: NAWEAP, house: Nod, cell: [4, 1], turn: 300}
expect:
  - {ai_trigger: Scouts, house: Nod, during: [0, 299], fired: 0}
  - {ai_trigger: Scouts, house: Nod, fired: 1}
  - {house: Nod, credits: 1200}
  - {team: ScoutTeam, members: 2, script_line: 1}
