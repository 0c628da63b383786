# Model-written: rules that meet each other, odd set-ups, and undo.
ruleset: forge
legend: {B: burning, F: {id: burning, options: {fuelled: true}}, W: wet, O: oily, T: tangled, S: spiked, L: lava, I: icy, C: obscuring-cloud, X: toxic-cloud, A: corrosive}
scenarios:
  - name: two grounds can combine into a cloud, and two clouds into ground
    ground: ["BB"]
    clouds: ["...XX"]
    steps:
      - {place: wet, cells: [[1, 0], [2, 0]], answers: [obscuring-cloud], expect: {ground: ["B.W"], clouds: [".C.XX"]}}
      - {place: obscuring-cloud, cells: [[4, 0]], answers: [corrosive], expect: {ground: ["B.W.A"], clouds: [".C.X"]}}
      - {undo: true, expect: {ground: ["B.W"], clouds: [".C.XX"]}}

  - name: a combination that is fuel burns under a burning token
    ground: ["WW"]
    tokens: {ana: {at: [0, 0], statuses: [burning]}}
    steps:
      - {place: icy, cells: [[0, 0], [1, 0]], answers: [oily], expect: {ground: ["FF"]}}

  - name: pools set up at 0 bring their conditions, and the first combatant's temporary ones end with its turn
    ground: ["T"]
    tokens:
      ana: {at: [5, 5], statuses: [chilled, blessed]}
      bo: {at: [0, 0], poise: 0, momentum: 0, focus: 0}
      cy: {at: [7, 7], traits: [minion], defense: 0}
    combat: [ana, bo]
    steps:
      - expect: {bo: {statuses: [reeling, knocked-down, confused, defeated]}, cy: {statuses: [defeated], stress: 0}}
      - {replay: true}
      - {turn: bo, expect: {ana: {statuses: []}}}

  - name: a large token that spikes bring down falls in the lava beside them, in place of contact
    ground: ["..S", "..L"]
    tokens: {ana: {at: [0, 0], size: 2, momentum: 1}}
    steps:
      - move: ana
        to: [4, 0]
        answers: [momentum]
        dice: [1, 1, 1, 1, 2]
        result: {cost: 2}
        expect: {ana: {at: [1, 0], stress: 6, statuses: [knocked-down, burning]}}

  - name: a token that slides into fire can catch there and light the oil of its next pace
    ground: [".IBOO"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {shove: ana, direction: E, paces: 2, answers: [pay, suffer], expect: {ana: {at: [3, 0], poise: 6}, ground: [".IBFF"]}}
      - {undo: true, expect: {ana: {at: [0, 0], poise: 10, statuses: []}, ground: [".IBOO"]}}

  - name: undo passes over a refused move, and a move that a wall stops at once
    walls: [[1, 0, 1, 1]]
    tokens: {ana: {at: [0, 0]}, bo: {at: [5, 5], statuses: [restrained]}}
    steps:
      - {set: ana, values: {poise: 3}}
      - {move: bo, to: [6, 5], result: {refused: true, cost: 0}}
      - {move: ana, to: [2, 0], result: {refused: false, cost: 0}}
      - {move: ana, to: [0, 0], result: {refused: false, cost: 0}}
      - {shove: bo, direction: E, paces: 1, result: {refused: true}}
      - {resolve: ana, kinds: [attack], target: bo, result: {dice: 0, hardness: null, refused: false}}
      - {scene: {wind: false}}
      - {end: scene}
      - {undo: true, expect: {ana: {poise: 10}}}

  - name: options at their default change nothing, and wind that drops before the round ends takes nothing
    tokens: {ana: {at: [9, 9]}}
    combat: [ana]
    steps:
      - {place: wet, cells: [[0, 0]], options: {drains: false, deep: false, permanent: false}}
      - {place: toxic-cloud, cells: [[0, 0]]}
      - {scene: {wind: true}}
      - {scene: {wind: false}}
      - {rounds: 1, expect: {ground: ["W"], clouds: ["X"]}}
      - {scene: {wind: true}, expect: {clouds: ["X"]}}
      - {end: combat, expect: {clouds: ["X"]}}
      - {wait: 5, expect: {clouds: ["X"]}}
      - {wait: 1, expect: {ground: ["W"], clouds: []}}

  - name: a skill on a raised target reaches the ground below it
    ground: ["O.W"]
    tokens: {ana: {at: [0, 0], elevation: 2}, bo: {at: [2, 0]}}
    steps:
      - {skill: fire, targets: [ana, bo], result: {caught: [ana, bo]}, expect: {ground: ["F"], clouds: ["..C"], bo: {terrain: [obscuring-cloud]}}}

  - name: a teleport into toxic cloud over lava burns the cloud away, and the GM is asked about the ground
    ground: ["...L"]
    clouds: ["...X"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0], action: blink, answers: [keep], result: {cost: 3}, expect: {ana: {stress: 5, focus: 10}, ground: ["...L"], clouds: []}}

  - name: a flight pays a cloud's toll and stops where it is defeated
    ground: [".SSSS"]
    clouds: ["..X"]
    tokens: {ana: {at: [0, 0], traits: [minion], defense: 4}}
    steps:
      - {move: ana, to: [5, 0], action: fly, answers: [pay], result: {cost: 2}, expect: {ana: {at: [2, 0], statuses: [defeated]}}}
