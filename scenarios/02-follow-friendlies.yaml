# The alliance that counts is the one of the house that is followed. Remove GDI's `allies` and
# the verdict says that there is nothing to follow.
description: >-
  A fiend trails the nearest object of a house that counts it as an ally. The line ends once
  the fiend has caught up, so the script jumps back to keep it following.
grid: |
  ........................
  ........................
  ........................
  ........................
  ........................
ini: |
  [TeamTypes]
  0=PetTeam
  [PetTeam]
  Name=Tame fiend
  House=Special
  TaskForce=PetForce
  Script=PetScript

  [TaskForces]
  0=PetForce
  [PetForce]
  0=1,DOGGIE

  [ScriptTypes]
  0=PetScript
  [PetScript]
  0=10,0 ; Follow friendlies
  1=6,1 ; Jump to the first line: a jump counts from 1
turns: 600
houses:
  GDI: {allies: [Special]}
  Special: {allies: [GDI]} # Without this the fiend still follows, and bites.
objects:
  fiend: {type: DOGGIE, house: Special, cell: [1, 2]}
  soldier: {type: E1, house: GDI, cell: [8, 2]}
teams:
  pet: {type: PetTeam}
events:
  - {turn: 60, order: soldier, move: [22, 2]}
expect:
  - {team: pet, by: 10, center: soldier}
  - {object: soldier, cell: [22, 2]}
  - {object: fiend, distance: {to: soldier, max: 3}}
