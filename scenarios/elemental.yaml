ruleset: elemental
legend: {F: fire, O: oil, W: water, I: ice, B: web, S: spikes, U: mud, A: acid, M: fog, X: poison-gas}
scenarios:
  # Underfoot
  - name: fire hurts on the first step of a round and at the end of a turn, and a failed save sets alight
    ground: [".FF"]
    tokens: {knight: {at: [0, 0], hit-points: 30}, squire: {at: [0, 5]}}
    combat: [knight, squire]
    steps:
      - {move: knight, to: [2, 0], dice: [4], answers: [pass], result: {cost: 2}, expect: {knight: {hit-points: 26, statuses: []}}}
      - {turn: squire, dice: [2], answers: [fail], expect: {knight: {hit-points: 24, statuses: [burning]}}}
      - {turn: knight, dice: [3], expect: {knight: {hit-points: 21}}}

  - name: one who is burning already makes no save against fire
    ground: [".F"]
    tokens: {knight: {at: [0, 0], hit-points: 3, statuses: [burning]}}
    steps:
      - {move: knight, to: [1, 0], dice: [6], expect: {knight: {hit-points: 0}}}
      - {undo: true, expect: {knight: {hit-points: 3, at: [0, 0]}}}

  - name: a failed save on ice or oil ends the move there, prone
    ground: [".II", ".OO"]
    tokens: {knight: {at: [0, 0]}, squire: {at: [0, 1]}}
    steps:
      - {move: knight, to: [4, 0], answers: [fail], expect: {knight: {at: [1, 0], statuses: [prone]}}}
      - {move: squire, to: [4, 1], answers: [pass], result: {cost: 6}, expect: {squire: {at: [4, 1], statuses: []}}}
      - {act: knight, action: stand, expect: {knight: {statuses: []}}}
      - {act: knight, action: stand, result: {refused: true}}

  - name: a shove slides over ice, prone or not
    ground: [".I"]
    tokens: {knight: {at: [0, 0]}}
    steps:
      - {shove: knight, direction: E, paces: 1, answers: [fail], expect: {knight: {at: [2, 0], statuses: [prone]}}}

  - name: water puts out whoever steps into it
    ground: [".W"]
    tokens: {knight: {at: [0, 0], statuses: [burning]}}
    steps:
      - {move: knight, to: [1, 0], result: {cost: 2}, expect: {knight: {statuses: []}}}

  - name: a web holds until its captive breaks free
    ground: [".BB"]
    tokens: {knight: {at: [0, 0]}}
    steps:
      - {move: knight, to: [3, 0], answers: [fail], expect: {knight: {at: [1, 0], statuses: [restrained]}}}
      - {move: knight, to: [0, 0], result: {refused: true}}
      - {act: knight, action: break-free, answers: [fail], expect: {knight: {statuses: [restrained]}}}
      - {act: knight, action: break-free, answers: [pass], expect: {knight: {statuses: []}}}

  - name: a web that burns lets go
    ground: [".BB"]
    tokens: {knight: {at: [0, 0]}}
    steps:
      - {move: knight, to: [1, 0], answers: [fail], expect: {knight: {statuses: [restrained]}}}
      - {give: knight, status: burning, dice: [1], expect: {ground: [".FB"], knight: {statuses: [burning]}}}
      - {wait: 6, expect: {ground: ["..B"]}}

  - name: spikes hurt at every space, but not one who flies or blinks
    ground: [".SS"]
    tokens: {knight: {at: [0, 0], hit-points: 20}}
    steps:
      - {move: knight, to: [3, 0], dice: [1, 4], result: {cost: 5}, expect: {knight: {hit-points: 15}}}
      - {move: knight, to: [0, 0], action: fly, expect: {knight: {hit-points: 15}}}
      - {move: knight, to: [1, 0], action: blink, expect: {knight: {hit-points: 15}}}

  - name: mud only slows, and acid also burns
    ground: [".UA"]
    tokens: {knight: {at: [0, 0], hit-points: 20}}
    steps:
      - {move: knight, to: [1, 0], result: {cost: 2}, expect: {knight: {hit-points: 20}}}
      - {move: knight, to: [2, 0], dice: [2, 3], result: {cost: 2}, expect: {knight: {hit-points: 15}}}

  - name: poison gas poisons only for as long as its victim is in it
    clouds: [".XX"]
    tokens: {knight: {at: [0, 0], hit-points: 20}}
    steps:
      - {move: knight, to: [1, 0], answers: [fail], dice: [5], expect: {knight: {hit-points: 15, statuses: [poisoned]}}}
      - {move: knight, to: [2, 0], expect: {knight: {statuses: [poisoned]}}}
      - {move: knight, to: [3, 0], expect: {knight: {statuses: []}}}

  - name: a status that was given by hand does not end with the gas
    clouds: [".X"]
    tokens: {knight: {at: [0, 0], statuses: [poisoned]}}
    steps:
      - {move: knight, to: [2, 0], answers: [fail], dice: [1], expect: {knight: {statuses: [poisoned]}}}

  - name: fog hides from all but neighbours
    clouds: ["M"]
    tokens: {knight: {at: [0, 0]}, near: {at: [1, 0]}, far: {at: [2, 0]}}
    steps:
      - {look: near, target: knight, result: {seen: true}}
      - {look: far, target: knight, result: {seen: false}}
      - {look: knight, target: far, result: {seen: false}}

  # Reactions
  - name: fire lights oil, webs and gas, melts ice and makes water steam
    ground: ["FOWIBSUA"]
    clouds: ["........MX"]
    steps:
      - {skill: fire, line: {from: [0, 0], to: [9, 0]}, expect: {ground: ["FFWWFSUA.F"], clouds: ["..M.....M"]}}

  - name: ice turns fire to steam and freezes water
    ground: ["FOWIBSUA"]
    steps:
      - {skill: ice, line: {from: [0, 0], to: [7, 0]}, expect: {ground: [".OIIBSUA"], clouds: ["M"]}}

  - name: water turns fire to steam and puts out whoever it hits
    ground: ["FOWIBSUA"]
    tokens: {knight: {at: [8, 0], statuses: [burning]}}
    steps:
      - {skill: water, line: {from: [0, 0], to: [8, 0]}, expect: {ground: [".OWIBSUA"], clouds: ["M"], knight: {statuses: []}}}

  - name: water steams and stays, and the steam is gone in a minute
    ground: ["FOWIBSUA"]
    steps:
      - {skill: fire, blast: {at: [2, 0], radius: 0}, expect: {ground: ["FOWIBSUA"], clouds: ["..M"]}}
      - {wait: 54, expect: {clouds: ["..M"]}}
      - {wait: 6, expect: {clouds: []}}

  - name: a burning goblin lights oil as far as it connects, for three rounds
    ground: [".OOO.O"]
    tokens: {goblin: {at: [0, 0], statuses: [burning]}}
    steps:
      - {move: goblin, to: [1, 0], dice: [1], expect: {ground: [".FFF.O"]}}
      - {wait: 12, expect: {ground: [".FFF.O"]}}
      - {wait: 6, expect: {ground: [".....O"]}}

  - name: oil poured under one who is burning catches at once
    tokens: {goblin: {at: [0, 0], statuses: [burning]}}
    steps:
      - {place: oil, cells: [[0, 0], [1, 0]], dice: [1], expect: {ground: ["FF"]}}

  - name: fuel that catches fire under a creature burns it at once
    ground: [".OOOB"]
    clouds: [".....X"]
    tokens: {guard: {at: [3, 0], hit-points: 20}, fly: {at: [4, 0], hit-points: 20}, rat: {at: [5, 0], hit-points: 20}, bat: {at: [2, 0], elevation: 1}}
    steps:
      - {skill: fire, blast: {at: [1, 0], radius: 0}, dice: [4], answers: [fail], expect: {guard: {hit-points: 16, statuses: [burning]}, bat: {statuses: []}}}
      - {undo: true, expect: {ground: [".OOOB"], guard: {hit-points: 20, statuses: []}}}
      - {skill: fire, targets: [fly], dice: [2], answers: [pass], expect: {fly: {hit-points: 18, statuses: []}}}
      - {skill: fire, targets: [rat], dice: [3], answers: [pass], expect: {rat: {hit-points: 17}}}

  - name: a burning goblin that lights oil burns once, and so does the knight at its far end
    ground: [".OOO"]
    tokens: {goblin: {at: [0, 0], hit-points: 20, statuses: [burning]}, knight: {at: [3, 0], hit-points: 20}}
    steps:
      - {move: goblin, to: [1, 0], dice: [1, 5], answers: [pass], expect: {goblin: {hit-points: 19}, knight: {hit-points: 15}}}

  # Who is affected
  - name: a corpse is asked nothing, takes nothing, lights nothing and can be dragged anywhere
    ground: [".BSOF"]
    tokens: {corpse: {at: [0, 0], hit-points: 5, statuses: [burning, restrained], dead: true}, squire: {at: [0, 5]}}
    combat: [corpse, squire]
    steps:
      - {move: corpse, to: [4, 0], result: {refused: false, cost: 4}, expect: {ground: [".BSOF"], corpse: {at: [4, 0]}}}
      - {rounds: 1, expect: {corpse: {hit-points: 5}}}

  - name: a token that drops to 0 hit points stops in that space, and can be moved on from there
    ground: [".SSSS"]
    tokens: {knight: {at: [0, 0], hit-points: 5}}
    steps:
      - {move: knight, to: [5, 0], dice: [2, 3], expect: {knight: {at: [2, 0], hit-points: 0}}}
      - {move: knight, to: [5, 0], dice: [1, 1], expect: {knight: {at: [5, 0]}}}

  - name: ground reaches those who are less than half a space above it
    ground: [".S", ".S"]
    terrain: [{id: spikes, cells: [[1, 2]], options: {elevation: 2}}]
    tokens: {low: {at: [0, 0], elevation: 0.4, hit-points: 9}, high: {at: [0, 1], elevation: 0.5, hit-points: 9}, upstairs: {at: [0, 2], elevation: 2.2, hit-points: 9}}
    steps:
      - {move: low, to: [2, 0], dice: [1], expect: {low: {hit-points: 8}}}
      - {move: high, to: [2, 1], expect: {high: {hit-points: 9}}}
      - {move: upstairs, to: [2, 2], dice: [1], expect: {upstairs: {hit-points: 8}}}
