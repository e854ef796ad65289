# See the plan and the money:  opents why scenarios/11-rebuilt-base.yaml --house Nod --turn 600
description: >-
  Nod's base plan lists a power plant, which is destroyed. The house has no money, so the new
  one waits for the harvester to bring in a load, and then goes up on the same spot.
grid: |
  ......................
  ......................
  ......................
  ......................
  ......................
  ......................
  ..............ttt.....
  ..............ttt.....
  ......................
ini: |
  [Nod]
  IQ=5 ; high enough to begin production unprompted
  NodeCount=1
  000=NAPOWR,1,6
player: GDI
turns: 1400
houses:
  Nod: {credits: 0, tech_level: 10}
objects:
  yard: {type: GACNST, house: Nod, cell: [1, 1]}
  plant: {type: NAPOWR, house: Nod, cell: [1, 6]}
  refinery: {type: PROC, house: Nod, cell: [8, 2]}
  harvester: {type: HARV, house: Nod, cell: [14, 6], mission: Harvest}
events:
  - {turn: 1, destroy: plant}
expect:
  - {object: "NAPOWR#1", cell: [1, 6]}
