# Never edit this file: users have stored scenarios like it, and every release must pass it.
format: 1
description: Uses the keys of format 1.
rules: [Tweaks.ini]
grid: |
  ........................
  ........................
  ........................
  ........................
  ........................
  ........................
  ........................
  ........................
  ..##~~==,,tt............
heights: |
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000000
  000000000000000000000011
tunnels: [{from: [13, 8], to: [18, 8]}]
ini: |
  [VariableNames]
  2=Gate open,0
  [TaskForces]
  0=Force
  [Force]
  0=1,E1
  [ScriptTypes]
  0=Hold
  [Hold]
  0=11,5
  [TeamTypes]
  0=01000000
  [01000000]
  Name=Sentries
  House=GDI
  TaskForce=Force
  Script=Hold
  Group=4
  [Triggers]
  0832E300=GDI,<none>,Alarm,0,1,1,1,0
  [Events]
  0832E300=1,0,0,0
  [Actions]
  0832E300=1,28,0,5,0,0,0,0,A
  [Tags]
  01000001=0,Alarm tag,0832E300
engine: opents
terrain: exact
mode: campaign
player: GDI
difficulty: hard
seed: 7
turns: 600
past_outcome: true
trace: story
globals: [8]
houses:
  GDI: {allies: [Nod], credits: 5000, tech_level: 10}
  Nod: {allies: [GDI], acts_like: Nod, ai_triggers: false}
waypoints: {1: [20, 2]}
objects:
  rifle: {type: E1, house: GDI, cell: [1, 1], group: 4}
  buggy: {type: BGGY, house: Nod, cell: [6, 0], turn: 60, facing: 64, health: 50}
  carrier: {type: APC, house: GDI, cell: [3, 5], mission: Sleep, tag: 01000001}
  rider: {type: E2, house: GDI, inside: carrier}
teams:
  sentries: {type: Sentries}
  relief: {type: 01000000, via: reinforce, waypoint: 1, turn: 20}
events:
  - {turn: 90, order: buggy, move: [12, 0]}
  - {turn: 95, damage: carrier, amount: 10}
  - {turn: 99, set_local: 2}
  - {turn: 99, clear_global: 8}
  - {turn: 99, force_trigger: 0832E300}
  - {turn: 100, credits: -1000}
  - {when: {trigger: Alarm, fired: 1}, delay: 400, destroy: {house: Nod}}
expect:
  - {name: formed, team: sentries, by: 60, state: running, script_line: 0, mission: 11, members: 1}
  - {after: formed, object: rifle, turn: 0, team: sentries}
  - {team: sentries, script: Hold, verdict: holding}
  - {team: relief, between: [20, 60], members: {min: 1}}
  - {object: rifle, during: [0, 59], cell: [1, 1], not: {mission: Move}}
  - {object: rider, never: {state: active}}
  - {object: carrier, health: {min: 1, max: 99}, type: APC, house: GDI, target: null}
  - {object: buggy, turn: 60, health: 50, facing: 64}
  - {object: buggy, turn: 490, distance: {to: [12, 0], max: 2.5}}
  - {object: buggy, state: gone}
  - {global: 8, turn: 0, set: true}
  - {global: 5, set: true}
  - {local: Gate open, set: true}
  - {house: GDI, credits: 4000}
  - {outcome: none}
