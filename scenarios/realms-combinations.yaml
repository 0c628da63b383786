# Model-written: rules that meet each other, odd set-ups, and undo.
ruleset: realms
legend: {G: grass, L: lava, S: shallow-water, T: structural}
scenarios:
  - name: a unit can be immune to any terrain, and to a normal one that changes nothing
    ground: ["GS"]
    tokens: {ana: {at: [0, 0], traits: [immune-grass, immune-sand, immune-structural]}}
    steps:
      - {move: ana, to: [1, 0], result: {cost: 3}}

  - name: erasing a space takes its upper level too
    ground: ["GG"]
    terrain: [{id: structural, cells: [[0, 0], [1, 0]], options: {elevation: 2}}]
    tokens: {ana: {at: [0, 0], elevation: 2}}
    steps:
      - {erase: [[0, 0]], expect: {ana: {terrain: []}, ground: [".G"]}}
      - {undo: true, expect: {ana: {terrain: [structural]}, ground: ["GG"]}}

  - name: a structure at elevation 0 replaces the ground, and a movement of 0 is policed
    ground: ["GS"]
    tokens: {ana: {at: [0, 0], movement: 0}}
    steps:
      - {place: structural, cells: [[0, 0]], options: {elevation: 0}, expect: {ground: ["TS"], ana: {terrain: [structural], movement: 0}}}
      - {move: ana, to: [1, 0], result: {refused: true, cost: 0}}
      - {set: ana, values: {movement: null}, expect: {ana: {movement: null}}}
      - {move: ana, to: [1, 0], result: {refused: false, cost: 3}}

  - name: undo revives a unit that a shove or a placement killed
    ground: [".L"]
    tokens: {bo: {at: [5, 5]}, ana: {at: [0, 0]}, cy: {at: [4, 5], copy-of: bo}}
    combat: [ana, cy, bo]
    steps:
      - {shove: ana, direction: E, paces: 3, expect: {ana: {at: [1, 0], statuses: [dead]}}}
      - {undo: true, expect: {ana: {at: [0, 0], statuses: []}}}
      - {place: lava, cells: [[4, 5], [5, 5]], answers: [kill, spare], expect: {bo: {statuses: [dead]}, cy: {statuses: []}}}
      - {undo: true, expect: {bo: {statuses: []}, ground: [".L"]}}

  - name: a replay on the first turn does not begin a new command
    ground: [".SSS"]
    tokens: {ana: {at: [0, 0], movement: 4}, bo: {at: [9, 9]}}
    combat: [ana, bo]
    steps:
      - {move: ana, to: [1, 0], result: {cost: 3}}
      - {replay: true}
      - {move: ana, to: [2, 0], result: {cost: 1}}
      - {move: ana, to: [3, 0], result: {refused: true}}
      - {turn: bo}
      - {undo: true}
      - {move: ana, to: [3, 0], result: {refused: true}}
