description: >-
  The first GDI mission, won as a player wins it. The dropships land, a refinery and a barracks go
  up, a rifleman crosses the bridge, killing the buggy beyond it brings on the ambush, and the last
  of Nod is hunted down.
game: ../../../shared/corpus/ts
map: ../../../shared/corpus/ts/Maps/Missions/gdi1a.map
turns: 9000
objects:
  bait: {find: {type: BGGY, house: Nod, cell: [55, 33]}}
events:
  - {when: {trigger: 09209380, fired: 1}, delay: 700, build: PROC, cell: [30, 64]}
  - {when: {trigger: Refinery Built, fired: 1}, delay: 300, build: GAPILE, cell: [36, 59]}
  - {when: {trigger: Barracks Built, fired: 1}, delay: 60, build: E1, cell: [38, 62], id: hero}
  - {when: {object: hero, state: active}, delay: 300, place: hero, cell: [55, 46]}
  - {when: {trigger: Bridge Toll, fired: 1}, delay: 5, destroy: bait, attacker: hero}
  - {when: {trigger: "09457890", fired: 1}, delay: 600, destroy: {house: Nod}}
expect:
  - {trigger: Dropship 1, fired: 1}
  - {trigger: Dropship 2, fired: 1}
  - {name: ambush, trigger: "09457890", by: 8000, fired: 1}
  - {team: "094565C0#1", after: ambush, by: 2, members: {min: 1}}
  - {outcome: none, after: ambush, turn: 600}
  - {trigger: Win, fired: 1}
  - {outcome: win}
