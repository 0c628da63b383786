# The turn clock, terrain's clocks, and undo.
ruleset: forge
legend: {R: shattered, T: tangled, S: spiked, B: burning, F: {id: burning, options: {fuelled: true}}, W: wet, I: icy, O: oily, A: corrosive, H: blessed, L: lava, M: obscuring-cloud, X: toxic-cloud}
scenarios:
  # Turns
  - name: those passed over get no turn, but can still have theirs later in the round
    ground: ["..A"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0], statuses: [bleeding]}, cy: {at: [4, 0]}}
    combat: [ana, bo, cy]
    steps:
      - {place: wet, cells: [[6, 0]], options: {drains: true}}
      - {turn: cy, expect: {bo: {poise: 10, stress: 0}}}
      - {turn: bo, dice: [2], expect: {bo: {poise: 8, stress: 0}, ground: ["..A...W"]}}
      - {turn: cy, expect: {bo: {stress: 1}, ground: ["..A"]}}
      - {turn: ana, expect: {bo: {poise: 8, stress: 1}}}

  - name: a replay changes nothing on the combat's first turn, or when it goes back to one who was passed over
    ground: ["A.A.A"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0], statuses: [bleeding]}, cy: {at: [4, 0], statuses: [choking]}}
    combat: [ana, bo, cy]
    steps:
      - {give: ana, status: bleeding}
      - {replay: true, expect: {ana: {poise: 10, stress: 0}}}
      - {turn: cy, dice: [1], expect: {ana: {stress: 1}}}
      - {replay: true, expect: {bo: {poise: 10, stress: 0}, cy: {focus: 9, stress: 0}}}
      - {turn: bo, dice: [3], expect: {bo: {poise: 7}, cy: {stress: 1}}}

  - name: a replay across the border of a round takes nothing from a clock and gives no new entry
    ground: [".AA"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {place: burning, cells: [[5, 0]]}
      - {rounds: 1}
      - {move: ana, to: [1, 0], expect: {ana: {stress: 1}}}
      - {replay: true}
      - {replay: true}
      - {move: ana, to: [2, 0], expect: {ana: {stress: 1}, ground: [".AA..B"]}}
      - {rounds: 1, expect: {ana: {stress: 2}, ground: [".AA"]}}

  - name: the round's entry is shared by moves, shoves and teleports, whoever is acting
    ground: [".AAA"]
    tokens: {ana: {at: [9, 9]}, bo: {at: [0, 0]}}
    combat: [ana, bo]
    steps:
      - {shove: bo, direction: E, paces: 1, expect: {bo: {stress: 1}}}
      - {turn: bo}
      - {move: bo, to: [3, 0], action: blink, expect: {bo: {stress: 1}}}
      - {turn: ana, expect: {bo: {stress: 2}}}
      - {shove: bo, direction: W, paces: 1, expect: {bo: {stress: 3}}}

  - name: at a turn's end the ground comes before the cloud, and both before the round takes terrain away
    clouds: ["X"]
    tokens: {ana: {at: [0, 0], focus: 5}}
    combat: [ana]
    steps:
      - {place: blessed, cells: [[0, 0]], options: {rounds: 0}}
      - {rounds: 1, answers: [pay], dice: [1], expect: {ana: {focus: 0, momentum: 9, statuses: [choking, confused]}, ground: []}}

  - name: ending a combat ends no turn and no round
    ground: ["A"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {place: wet, cells: [[2, 0]], options: {drains: true}}
      - {end: combat, expect: {ana: {stress: 0}, ground: ["A.W"]}}
      - {wait: 5, expect: {ground: ["A.W"]}}
      - {wait: 1, expect: {ground: ["A"], ana: {stress: 0}}}

  # Clocks
  - name: when a combat ends each placement has lost only the rounds finished since it was placed
    tokens: {ana: {at: [9, 9]}, bo: {at: [11, 9]}}
    combat: [ana, bo]
    steps:
      - {place: corrosive, cells: [[0, 0]]}
      - {rounds: 3}
      - {turn: bo}
      - {place: corrosive, cells: [[1, 0]]}
      - {turn: ana}
      - {turn: bo}
      - {end: combat}
      - {wait: 35, expect: {ground: ["AA"]}}
      - {wait: 1, expect: {ground: [".A"]}}
      - {wait: 17, expect: {ground: [".A"]}}
      - {wait: 1, expect: {ground: []}}

  - name: world time that passes during a combat does not count beside its rounds
    tokens: {ana: {at: [9, 9]}}
    combat: [ana]
    steps:
      - {place: burning, cells: [[0, 0]]}
      - {wait: 6}
      - {rounds: 1, expect: {ground: ["B"]}}
      - {wait: 6}
      - {rounds: 1, expect: {ground: []}}

  - name: the rest of a placement keeps its clock when part of it is erased or reacts
    steps:
      - {place: icy, cells: [[0, 0], [1, 0], [2, 0], [3, 0]], options: {thaws: true}}
      - {wait: 40}
      - {erase: [[1, 0]]}
      - {skill: fire, blast: {at: [3, 0], radius: 0}, expect: {ground: ["I.IW"]}}
      - {wait: 19, expect: {ground: ["I.IW"]}}
      - {wait: 1, expect: {ground: ["...W"]}}

  - name: terrain that expires leaves normal ground, and not what it replaced
    ground: ["T"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {place: corrosive, cells: [[0, 0]], answers: [replace]}
      - {wait: 600, expect: {ground: [], ana: {terrain: [], stress: 0}}}

  - name: a temporary condition outlasts any amount of world time, but not the action acted
    tokens: {ana: {at: [0, 0], statuses: [chilled, blessed, disarmed]}}
    steps:
      - {wait: 600, expect: {ana: {statuses: [chilled, blessed, disarmed]}}}
      - {act: ana, action: acted, expect: {ana: {statuses: [disarmed]}}}

  - name: fire that has spread lights no further in the same round, and leaves a toxic cloud alone
    scene: {spread: true}
    ground: ["FTT", "I"]
    clouds: ["XX", "X"]
    tokens: {ana: {at: [9, 9]}}
    combat: [ana]
    steps:
      - {rounds: 1, expect: {ground: ["BBT", "I"], clouds: ["XX", "X"]}}

  # Undo
  - name: undo goes back step by step through placing, a skill, a shove, a status and an edit
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {place: wet, cells: [[1, 0], [2, 0]]}
      - {skill: ice, line: {from: [1, 0], to: [2, 0]}}
      - {shove: ana, direction: E, paces: 1, answers: [pay]}
      - {give: ana, status: knocked-down}
      - {set: ana, values: {stress: 7}, expect: {ana: {at: [2, 0], stress: 7, statuses: [knocked-down, chilled]}}}
      - {undo: true, expect: {ana: {stress: 0, momentum: 0}}}
      - {undo: true, expect: {ana: {at: [2, 0], momentum: 10, statuses: []}}}
      - {undo: true, expect: {ana: {at: [0, 0], poise: 10}, ground: [".II"]}}
      - {undo: true, expect: {ground: [".WW"]}}
      - {undo: true, expect: {ground: []}}

  - name: undo passes over steps that changed nothing
    tokens: {ana: {at: [0, 0], statuses: [wet]}, bo: {at: [5, 0], statuses: [restrained]}}
    steps:
      - {place: shattered, cells: [[2, 2]]}
      - {give: ana, status: burning}
      - {take: ana, status: bleeding}
      - {set: ana, values: {stress: 0}}
      - {act: ana, action: escape, result: {refused: true}}
      - {move: bo, to: [6, 0], result: {refused: true}}
      - {shove: bo, direction: E, paces: 1, result: {refused: true}}
      - {skill: water, blast: {at: [9, 9], radius: 1}}
      - {erase: [[9, 9]]}
      - {check: ana, kinds: [attack], target: bo}
      - {undo: true, expect: {ground: []}}

  - name: undoing plain moves takes the token back, and the ground that it returns to does nothing
    ground: ["L"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0]}
      - {move: ana, via: [[3, 3]], to: [6, 3]}
      - {undo: true, expect: {ana: {at: [3, 0]}}}
      - {undo: true, expect: {ana: {at: [0, 0], stress: 0, statuses: []}}}

  - name: undoing a move with several questions takes it back whole
    ground: [".B.I.SS"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {move: ana, to: [8, 0], answers: [pay, suffer, focus], expect: {ana: {poise: 6, focus: 8, statuses: [unbalanced]}}}
      - {undo: true, expect: {ana: {at: [0, 0], poise: 10, focus: 10, statuses: []}}}

  - name: undo brings back the conditions that were replaced, and the fuel that a burning token lit
    ground: ["OOO"]
    tokens: {ana: {at: [0, 0], statuses: [bleeding, oiled]}}
    steps:
      - {give: ana, status: burning, expect: {ana: {statuses: [burning]}, ground: ["BBB"]}}
      - {undo: true, expect: {ana: {statuses: [bleeding, oiled]}, ground: ["OOO"]}}

  - name: undoing a turn takes back its end and the next one's start, and both happen again when it is retaken
    ground: ["A"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [5, 0], statuses: [bleeding]}}
    combat: [ana, bo]
    steps:
      - {turn: bo, dice: [3], expect: {ana: {stress: 1}, bo: {poise: 7}}}
      - {undo: true, expect: {ana: {stress: 0}, bo: {poise: 10}}}
      - {turn: bo, dice: [1], expect: {ana: {stress: 1}, bo: {poise: 9}}}

  - name: undoing rounds brings back the terrain that expired, with its clock
    tokens: {ana: {at: [9, 9]}}
    combat: [ana]
    steps:
      - {place: burning, cells: [[0, 0]]}
      - {rounds: 3, expect: {ground: []}}
      - {undo: true, expect: {ground: ["B"]}}
      - {rounds: 1, expect: {ground: ["B"]}}
      - {rounds: 1, expect: {ground: []}}

  - name: undoing a wait, and then an erasure, brings terrain back with the time that it had
    steps:
      - {place: corrosive, cells: [[0, 0], [1, 0]]}
      - {wait: 20}
      - {erase: [[0, 0]]}
      - {wait: 50, expect: {ground: []}}
      - {undo: true, expect: {ground: [".A"]}}
      - {undo: true, expect: {ground: ["AA"]}}
      - {wait: 39, expect: {ground: ["AA"]}}
      - {wait: 1, expect: {ground: []}}

  - name: undoing the end of a combat resumes it, and begins no turn
    ground: ["A"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {give: ana, status: bleeding}
      - {place: burning, cells: [[2, 0]]}
      - {end: combat}
      - {undo: true, expect: {ana: {poise: 10, stress: 0}}}
      - {rounds: 1, dice: [2], expect: {ana: {poise: 8, stress: 1}, ground: ["A.B"]}}
      - {rounds: 1, dice: [2], expect: {ground: ["A"]}}

  - name: a scene switch can be undone, and what is done after an undo can be too
    steps:
      - {place: toxic-cloud, cells: [[0, 0]]}
      - {scene: {wind: true}}
      - {undo: true}
      - {place: shattered, cells: [[0, 0]]}
      - {undo: true, expect: {ground: [], clouds: ["X"]}}
      - {wait: 6, expect: {clouds: ["X"]}}
