map: test.map
turns: 200
objects: {buggy: {type: BGGY, house: Nod, cell: [21, 24]}}
events: [{turn: 0, order: buggy, move: [27, 24]}]
expect: [{object: buggy, cell: [27, 24]}]
