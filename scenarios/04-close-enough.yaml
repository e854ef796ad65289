# Compare a smaller distance:
#   opents diff scenarios/04-close-enough.yaml --set-b General.CloseEnough=1
description: >-
  A buggy is sent to the end of a lane where a truck is parked. Blocked inside CloseEnough of
  its goal, it drops the order instead of asking the truck to move.
grid: |
  ##############
  #============#
  ##############
ini: |
  [General]
  CloseEnough=3.5
turns: 300
objects:
  buggy: {type: BGGY, house: Nod, cell: [1, 1], facing: 64}
  truck: {type: TRUCKA, house: Nod, cell: [10, 1]}
events:
  - {turn: 0, order: buggy, move: [12, 1]}
expect:
  - {object: buggy, cell: [9, 1], destination: null}
  - {object: truck, during: [0, 299], cell: [10, 1]}
