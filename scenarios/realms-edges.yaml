ruleset: realms
legend: {G: grass, S: snow, E: desert, W: shallow-water, P: deep-water, L: lava}
scenarios:
  - name: a team's traits count for each of its tokens
    scene: {team-hostile: [immune-lava, immune-hindering], team-friendly: [immune-deep-water]}
    ground: [".WLP"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [2, 0], result: {cost: 2}, expect: {ana: {statuses: [wading]}}}
      - {move: ana, to: [3, 0], result: {refused: true}}
      - {scene: {team-hostile: []}, expect: {ana: {statuses: []}}}

  - name: day and night can alternate with each round
    scene: {cycle: rounds}
    ground: [".S", ".E"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [0, 1]}}
    combat: [ana, bo]
    steps:
      - {move: ana, to: [2, 0], result: {cost: 2}}
      - {turn: bo}
      - {move: bo, to: [2, 1], result: {cost: 4}}
      - {turn: ana}
      - {replay: true}
      - {move: ana, to: [0, 0], result: {cost: 4}}
      - {turn: bo}
      - {move: bo, to: [0, 1], result: {cost: 2}}
      - {turn: ana}
      - {move: ana, to: [2, 0], result: {cost: 2}}

  - name: a refused move charges nothing, so the command can still go another way
    ground: [".W"]
    tokens: {ana: {at: [0, 0], movement: 4}}
    combat: [ana]
    steps:
      - {move: ana, to: [3, 0], result: {refused: true}}
      - {move: ana, to: [0, 6], result: {refused: false, cost: 6}}

  - name: undoing a move gives its cost back to the command
    ground: [".WW"]
    tokens: {ana: {at: [0, 0], movement: 4}}
    combat: [ana]
    steps:
      - {move: ana, to: [2, 0], result: {cost: 4}}
      - {undo: true, expect: {ana: {at: [0, 0]}}}
      - {move: ana, to: [1, 0], result: {cost: 3}}

  - name: a unit has to be immune to both a hazardous base and a hazardous plate
    terrain: [{id: lava, cells: [[1, 0]], options: {plate: deep-water}}]
    tokens: {ana: {at: [0, 0], traits: [immune-lava]}, bo: {at: [2, 0], traits: [immune-lava, immune-deep-water]}}
    steps:
      - {move: ana, to: [1, 0], result: {refused: true}}
      - {move: bo, to: [1, 0], expect: {bo: {statuses: [wading]}}}

  - name: wading ends when the hazard goes, and a spared unit can walk out but not further in
    ground: ["L"]
    tokens: {ana: {at: [0, 0], traits: [immune-lava]}, bo: {at: [3, 0]}}
    steps:
      - {expect: {ana: {statuses: [wading]}}}
      - {erase: [[0, 0]], expect: {ana: {statuses: []}}}
      - {place: deep-water, cells: [[3, 0], [4, 0]], answers: [spare]}
      - {move: bo, to: [4, 0], result: {refused: true}}
      - {move: bo, to: [2, 0], result: {refused: false, cost: 1}, expect: {bo: {statuses: []}}}

  - name: a spared large unit walks or is shoved off its hazard, but not onto more of it
    tokens: {ram: {at: [2, 0], size: 2}}
    steps:
      - {place: lava, cells: [[2, 0], [3, 0], [4, 0]], answers: [spare]}
      - {move: ram, to: [3, 0], result: {refused: true}}
      - {shove: ram, direction: W, paces: 1, expect: {ram: {at: [1, 0], statuses: []}}}
      - {move: ram, to: [2, 0], result: {refused: true}}
      - {move: ram, to: [0, 0], result: {refused: false}}
      - {place: lava, cells: [[0, 0], [0, 1], [1, 0], [1, 1]], answers: [spare]}
      - {move: ram, to: [0, 3], result: {refused: false}, expect: {ram: {at: [0, 3], statuses: []}}}

  - name: a hazard placed below an upper level asks nothing about those up there
    terrain: [{id: structural, cells: [[0, 0]], options: {elevation: 1}}]
    tokens: {ana: {at: [0, 0], elevation: 1}}
    steps:
      - {place: lava, cells: [[0, 0]], expect: {ana: {terrain: [structural], statuses: []}}}

  - name: a large unit is hindered once, and dies when any of its spaces is forced into a hazard
    ground: ["..W..", "..W..L"]
    tokens: {ram: {at: [0, 0], size: 2}}
    steps:
      - {move: ram, to: [3, 0], result: {cost: 5}}
      - {shove: ram, direction: E, paces: 3, expect: {ram: {at: [4, 0], statuses: [dead]}}}

  - name: hindering and hazards work on hexes
    grid: hex-rows
    ground: [".WW.L"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0], result: {cost: 5}}
      - {move: ana, to: [5, 0], result: {refused: true}}

  - name: hindering and hazards work without a grid
    grid: gridless
    ground: [".WW.L"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0], result: {cost: 5}}
      - {move: ana, to: [5, 0], result: {refused: true}}
