description: >-
  The first Nod mission, won as a player wins it. A refinery goes up in time, each of Hassan's
  three waves is beaten off, which is what calls the next, and his hiding guards are killed last.
game: ../../../shared/corpus/ts
map: ../../../shared/corpus/ts/Maps/Missions/nod1a.map
turns: 9000
objects:
  defender: {find: {type: BGGY, house: Nod}}
  raider: {find: {type: BGGY, house: Hassan, cell: [51, 39]}}
events:
  - {when: {trigger: Unlock input, fired: 1}, delay: 400, build: PROC, cell: [52, 82]}
  - {when: {trigger: Perimeter text/speech, fired: 1}, delay: 60, destroy: raider, attacker: defender}
  - {when: {team: "0AD75070#1", script_line: 2}, delay: 10, destroy: {team: "0AD75070#1"}, attacker: defender}
  - {when: {team: "0893F540#1", state: running}, delay: 60, destroy: {house: Hassan}, attacker: defender}
expect:
  - {name: first, team: "0AD75420#1", by: 900, members: 4}
  - {team: "0893E070#1", after: first, by: 300, state: running, members: 3}
  - {name: second, team: "0AD75070#1", after: first, by: 4000, members: 4}
  - {team: "0893F830#1", after: second, by: 400, members: {min: 1}}
  - {name: third, team: "0AD76CA0#1", after: second, by: 2000, members: {min: 2}}
  - {team: "0893F540#1", after: third, by: 400, state: running}
  - {trigger: Win, fired: 1}
  - {outcome: win}
