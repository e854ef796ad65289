description: >-
  The picture in docs/replay.md. A Nod column crosses the ford to raid an outpost, while its
  supply convoy stalls in the pass, so the expectation fails.
grid: |
  ........##....~~~~.........,,.
  ........##....~~~~..........,.
  ........##....~~~~............
  ........##.....~~~~...........
  ...............~~~~...........
  ........##.....~~~~...........
  #########.......~~~...........
  .........,......,,,,..........
  ..==========================..
  ..=.............,,,,......=...
  ..=.............~~~.......=...
  ..=.tt..######.~~~~.......=...
  ..=.ttt#######~~~~~.......=...
  ..=.t..#######~~~~....,,..=...
  ..=...#####....~~~...,,,..=...
  ..============.~~~........=...
  ......#####....~~~............
  .......#######~~~~.....ttt....
  .............~~~~.....ttttt...
  ..,,........~~~~~......ttt....
heights: |
  222222222200000000000000000000
  222222222200000000000000000000
  222222222200000000000000000000
  222222222200000000000000000000
  222222222100000000000000000000
  222222222200000000000000000000
  222222222000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000002222220000000000000000
  000000022222220000000000000000
  000000022222220000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
  000000000000000000000000000000
ini: |
  [General]
  CloseEnough=4.5

  [TeamTypes]
  0=Convoy
  1=Raid
  2=Watch
  3=Flight
  [Convoy]
  Name=Supply convoy
  House=Nod
  TaskForce=Trucks
  Script=Deliver
  [Raid]
  Name=Outpost raid
  House=Nod
  TaskForce=Raiders
  Script=Strike
  [Watch]
  Name=East watch
  House=GDI
  TaskForce=Soldiers
  Script=Rounds
  [Flight]
  Name=Air patrol
  House=GDI
  TaskForce=Gunship
  Script=Circuit

  [TaskForces]
  0=Trucks
  1=Raiders
  2=Soldiers
  3=Gunship
  [Trucks]
  0=1,TRUCKB
  [Raiders]
  0=3,BGGY
  [Soldiers]
  0=3,E1
  [Gunship]
  0=1,ORCATRAN

  [ScriptTypes]
  0=Deliver
  1=Strike
  2=Rounds
  3=Circuit
  [Deliver]
  0=3,1
  1=5,2
  2=3,2
  3=11,10
  [Strike]
  0=5,4
  1=3,3
  2=3,4
  3=0,2
  [Rounds]
  0=3,5
  1=5,3
  2=3,6
  3=6,1
  [Circuit]
  0=3,7
  1=5,4
  2=3,4
  3=5,4
  4=6,1

  [Triggers]
  01=GDI,<none>,Send the air patrol,0,1,1,1,0
  02=GDI,<none>,Raise the alarm,0,1,1,1,0
  [Events]
  01=1,13,0,8
  02=1,13,0,30
  [Actions]
  01=1,4,1,Flight,0,0,0,0,A
  02=1,28,0,1,0,0,0,0,A
  [Tags]
  T1=0,Patrol,01
  T2=0,Alarm,02
turns: 1200
waypoints: {1: [2, 14], 2: [13, 15], 3: [12, 8], 4: [22, 8], 5: [27, 11], 6: [21, 13], 7: [27, 19]}
objects:
  truck: {type: TRUCKB, house: Nod, cell: [2, 9], facing: 128}
  parked: {type: TTNK, house: Nod, cell: [10, 15], facing: 64}
  buggy1: {type: BGGY, house: Nod, cell: [5, 8], facing: 64}
  buggy2: {type: BGGY, house: Nod, cell: [4, 9], facing: 64}
  buggy3: {type: BGGY, house: Nod, cell: [4, 7], facing: 64}
  hand: {type: NAHAND, house: Nod, cell: [4, 1]}
  plant: {type: NAPOWR, house: Nod, cell: [1, 1]}
  works: {type: NAPOWR, house: Nod, cell: [1, 4]}
  yard: {type: GACNST, house: GDI, cell: [23, 0]}
  power: {type: GAPOWR, house: GDI, cell: [27, 3]}
  school: {type: GAPILE, house: GDI, cell: [23, 4]}
  ann: {type: E1, house: GDI, cell: [22, 12]}
  bob: {type: E1, house: GDI, cell: [21, 11]}
  cy: {type: E1, house: GDI, cell: [22, 11]}
  ferry: {type: ORCATRAN, house: GDI, cell: [27, 6]}
teams:
  convoy: {type: Convoy}
  raid: {type: Raid}
  watch: {type: Watch}
expect:
  - {team: convoy, by: 600, script_line: 3}
