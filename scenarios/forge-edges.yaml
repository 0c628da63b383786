# The corners of each rule.
ruleset: forge
legend: {R: shattered, T: tangled, S: spiked, B: burning, W: wet, D: {id: wet, options: {deep: true}}, I: icy, G: goopy, O: oily, A: corrosive, H: blessed, L: lava, M: obscuring-cloud, X: toxic-cloud}
scenarios:
  # Characters
  - name: pools and a minion's defense are 10 until set
    tokens: {ana: {at: [0, 0]}, imp: {at: [2, 0], traits: [minion]}}
    steps:
      - {expect: {ana: {poise: 10, momentum: 10, focus: 10, stress: 0, statuses: []}, imp: {defense: 10, statuses: []}}}

  - name: a token set up knocked-down or burning neither falls nor ignites
    ground: ["LTO"]
    tokens: {ana: {at: [0, 0], momentum: 0}, bo: {at: [1, 0], statuses: [burning]}, cy: {at: [2, 0], statuses: [knocked-down]}}
    steps:
      - {expect: {ground: ["LTO"], ana: {stress: 0, statuses: [knocked-down]}, cy: {momentum: 0, statuses: [knocked-down]}}}

  - name: a raised burning token lights the toxic cloud around it, but not the oil below
    ground: [".O"]
    clouds: ["...X"]
    tokens: {ana: {at: [0, 0], elevation: 3, statuses: [burning]}}
    steps:
      - {move: ana, to: [4, 0], result: {cost: 4}, expect: {ground: [".O.B"], clouds: [], ana: {focus: 10}}}

  - name: a flight that ends over terrain makes no contact, and the next walk pays as usual
    ground: [".AAA"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {move: ana, to: [2, 0], action: fly, result: {cost: 2}, expect: {ana: {stress: 0}}}
      - {move: ana, to: [3, 0], result: {cost: 2}, expect: {ana: {stress: 1}}}

  # Placement
  - name: two clouds contest a space as two grounds do
    clouds: ["MMM"]
    steps:
      - {place: toxic-cloud, cells: [[0, 0]], answers: [replace], expect: {clouds: ["XMM"]}}
      - {place: toxic-cloud, cells: [[1, 0], [1, 1]], answers: [cancel], expect: {clouds: ["X.M", ".X"]}}

  - name: erasing the middle of a placement leaves a ring, and an island can be placed in it
    ground: ["TTTTT", "TTTTT", "TTTTT", "TTTTT", "TTTTT"]
    tokens: {ana: {at: [1, 1]}}
    steps:
      - {erase: [[1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2], [1, 3], [2, 3], [3, 3]], expect: {ana: {terrain: []}}}
      - {place: tangled, cells: [[2, 2]], expect: {ground: ["TTTTT", "T...T", "T.T.T", "T...T", "TTTTT"]}}
      - {move: ana, to: [4, 4], result: {cost: 5}}

  # Moving
  - name: a wall stops a move without refusing it, and nothing beyond the wall is touched
    walls: [[3, 0, 3, 2]]
    ground: [".R.L"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [5, 0], result: {refused: false}, expect: {ana: {stress: 0, statuses: []}}}

  - name: a teleport costs its distance even when kneeling, and the restrained cannot make one
    tokens: {ana: {at: [0, 0], statuses: [kneeling]}, bo: {at: [0, 2], statuses: [restrained]}}
    steps:
      - {move: ana, to: [4, 1], action: blink, result: {cost: 4}}
      - {move: bo, to: [4, 2], action: blink, result: {refused: true, cost: 0}, expect: {bo: {at: [0, 2]}}}

  - name: a knocked-down token crawls one pace on a diagonal, but not two that end where it began
    tokens: {ana: {at: [0, 0], statuses: [knocked-down]}}
    steps:
      - {move: ana, to: [1, 1], result: {refused: false, cost: 1}}
      - {move: ana, via: [[2, 1]], to: [1, 1], result: {refused: true}}

  - name: a path that doubles back pays for each pace and loses a point to spikes for each
    ground: [".SS"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, via: [[3, 0]], to: [0, 0], answers: [poise], result: {cost: 10, refused: false}, expect: {ana: {at: [0, 0], poise: 6}}}

  - name: a token stopped in its move does not meet the terrain further on
    ground: [".S.L"]
    tokens: {ana: {at: [0, 0], momentum: 1}}
    steps:
      - {move: ana, via: [[3, 0]], to: [3, 3], answers: [momentum], result: {cost: 2}, expect: {ana: {at: [1, 0], stress: 0, statuses: [knocked-down, bleeding]}}}

  - name: a token that catches fire in a move lights the fuel further on
    ground: [".B.T.OO"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [5, 0], answers: [suffer], result: {cost: 8}, expect: {ground: [".B.B.BB"], ana: {poise: 10, statuses: [burning]}}}

  # Shoves
  - name: a shove goes in each of the eight directions
    tokens: {ana: {at: [9, 9]}}
    steps:
      - {shove: ana, direction: N, paces: 1, expect: {ana: {at: [9, 8]}}}
      - {shove: ana, direction: NE, paces: 2, expect: {ana: {at: [11, 6]}}}
      - {shove: ana, direction: E, paces: 1, expect: {ana: {at: [12, 6]}}}
      - {shove: ana, direction: SE, paces: 2, expect: {ana: {at: [14, 8]}}}
      - {shove: ana, direction: S, paces: 1, expect: {ana: {at: [14, 9]}}}
      - {shove: ana, direction: SW, paces: 2, expect: {ana: {at: [12, 11]}}}
      - {shove: ana, direction: W, paces: 1, expect: {ana: {at: [11, 11]}}}
      - {shove: ana, direction: NW, paces: 2, expect: {ana: {at: [9, 9], momentum: 10}}}

  - name: the far edges stop a shove as the near ones do
    tokens: {ana: {at: [18, 5]}, bo: {at: [5, 19]}}
    steps:
      - {shove: ana, direction: E, paces: 3, expect: {ana: {at: [19, 5], momentum: 6}}}
      - {shove: bo, direction: SE, paces: 1, result: {refused: false}, expect: {bo: {at: [5, 19], momentum: 8}}}

  - name: losing the last momentum against a wall is a fall where the token stopped, and a minion pays from defense
    walls: [[2, 0, 2, 2]]
    ground: [".W"]
    tokens: {ana: {at: [0, 0], momentum: 3}, imp: {at: [0, 1], traits: [minion], defense: 4}}
    steps:
      - {shove: ana, direction: E, paces: 3, expect: {ana: {at: [1, 0], momentum: 0, statuses: [knocked-down, wet]}}}
      - {shove: imp, direction: E, paces: 3, expect: {imp: {at: [1, 1], defense: 0, statuses: [defeated]}}}

  - name: a raised token does not slide, nor does a burning one on the oil that it lights
    ground: [".I", ".", ".O"]
    tokens: {ana: {at: [0, 0], elevation: 1}, bo: {at: [0, 2], statuses: [burning]}}
    steps:
      - {shove: ana, direction: E, paces: 1, expect: {ana: {at: [1, 0], poise: 10}}}
      - {shove: bo, direction: E, paces: 1, expect: {bo: {at: [1, 2], poise: 10}, ground: [".I", ".", ".B"]}}

  - name: a knocked-down token shoved across two kinds falls in each
    ground: [".RW"]
    tokens: {ana: {at: [0, 0], statuses: [knocked-down]}}
    steps:
      - {shove: ana, direction: E, paces: 3, expect: {ana: {at: [3, 0], statuses: [knocked-down, disarmed, wet]}}}

  # Tolls and falls
  - name: a condition that is blocked is not gained from a fall or from lava
    ground: ["W.L", "A"]
    tokens: {ana: {at: [0, 0], statuses: [oiled]}, bo: {at: [1, 0], statuses: [wet]}, cy: {at: [0, 1], statuses: [oiled]}}
    steps:
      - {give: ana, status: knocked-down, expect: {ana: {statuses: [oiled, knocked-down]}}}
      - {move: bo, to: [2, 0], expect: {bo: {stress: 5, statuses: [wet]}}}
      - {give: cy, status: kneeling, expect: {cy: {statuses: [oiled, kneeling]}}}

  - name: a drain that takes the last momentum is a fall
    ground: ["..T"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0], momentum: 2, statuses: [bleeding]}}
    combat: [ana, bo]
    steps:
      - {turn: bo, dice: [3], expect: {bo: {momentum: 0, poise: 7, statuses: [bleeding, knocked-down, restrained]}}}

  - name: a token defeated by one drain is not drained by the next
    tokens: {ana: {at: [0, 0]}, imp: {at: [2, 0], traits: [minion], defense: 2, statuses: [bleeding, choking]}}
    combat: [ana, imp]
    steps:
      - {turn: imp, dice: [2], expect: {imp: {defense: 0, stress: 0, statuses: [bleeding, choking, defeated]}}}

  - name: being defeated by the ground's toll does not spare a minion the cloud's
    ground: [".I"]
    clouds: [".X"]
    tokens: {imp: {at: [0, 0], traits: [minion], defense: 4}}
    steps:
      - {move: imp, to: [3, 0], answers: [pay], expect: {imp: {at: [1, 0], statuses: [defeated, choking]}}}

  # Skills
  - name: a wall that closes off a space keeps a blast out, whatever its radius
    walls: [[2, 2, 3, 2], [3, 2, 3, 3], [3, 3, 2, 3], [2, 3, 2, 2]]
    ground: [".", ".III", ".III", ".III"]
    tokens: {ana: {at: [2, 2]}}
    steps:
      - {skill: fire, blast: {at: [1, 2], radius: 6}, result: {caught: []}, expect: {ground: [".", ".WWW", ".WIW", ".WWW"]}}

  - name: a line of one space is that space, and a blast in the corner stays on the scene
    ground: ["III", "III"]
    steps:
      - {skill: fire, line: {from: [2, 1], to: [2, 1]}, expect: {ground: ["III", "IIW"]}}
      - {skill: fire, blast: {at: [0, 0], radius: 1}, expect: {ground: ["WWI", "WWW"]}}

  - name: deep water steams again and again, and the new steam takes a new clock
    ground: ["D"]
    steps:
      - {skill: fire, blast: {at: [0, 0], radius: 0}}
      - {wait: 40}
      - {skill: fire, blast: {at: [0, 0], radius: 0}}
      - {wait: 59, expect: {ground: ["W"], clouds: ["M"]}}
      - {wait: 1, expect: {ground: ["W"], clouds: []}}

  - name: oil placed under a burning token burns with all the oil that it joins
    ground: ["..OO.O"]
    tokens: {ana: {at: [0, 0], statuses: [burning]}}
    steps:
      - {place: oily, cells: [[0, 0], [1, 0]], expect: {ground: ["BBBB.O"]}}
      - {undo: true, expect: {ground: ["..OO.O"]}}

  - name: a fire skill sets nobody alight, and a token in the oil that it lights burns only on contact
    ground: ["OO"]
    tokens: {ana: {at: [1, 0]}, bo: {at: [9, 9]}}
    combat: [ana, bo]
    steps:
      - {skill: fire, targets: [ana], expect: {ground: ["BB"], ana: {poise: 10, statuses: []}}}
      - {turn: bo, answers: [pay], expect: {ana: {poise: 6, statuses: []}}}

  # Conditions
  - name: an action with nothing to end is refused, except acted
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {act: ana, action: get-up, result: {refused: true}}
      - {act: ana, action: steady, result: {refused: true}}
      - {act: ana, action: refocus, result: {refused: true}}
      - {act: ana, action: dry, result: {refused: true}}
      - {act: ana, action: clean, result: {refused: true}}
      - {act: ana, action: escape, result: {refused: true}}
      - {act: ana, action: recover, status: bleeding, result: {refused: true}}
      - {act: ana, action: acted, result: {refused: false}, expect: {ana: {poise: 10, momentum: 10, focus: 10}}}

  - name: persistence bars only recover, so a cursed token can still dry itself and have a condition replaced
    tokens: {ana: {at: [0, 0], statuses: [cursed, wet, bleeding]}}
    steps:
      - {act: ana, action: dry, result: {refused: false}}
      - {give: ana, status: burning, expect: {ana: {statuses: [cursed, burning]}}}

  - name: defeated cannot be recovered from, and the fire-immune cannot be set alight even by the GM
    tokens: {ana: {at: [0, 0], statuses: [defeated]}, bo: {at: [2, 0], traits: [fire-immune], statuses: [oiled]}}
    steps:
      - {act: ana, action: recover, status: defeated, result: {refused: true}, expect: {ana: {statuses: [defeated]}}}
      - {give: bo, status: burning, expect: {bo: {statuses: [oiled]}}}

  - name: soaking puts out a burning token, and does nothing for an oiled one
    ground: ["WW"]
    tokens: {ana: {at: [0, 0], statuses: [burning]}, bo: {at: [1, 0], statuses: [oiled]}}
    steps:
      - {act: ana, action: soak, expect: {ana: {statuses: [wet]}}}
      - {act: bo, action: soak, expect: {bo: {statuses: [oiled]}}}

  - name: boons and banes from ground, conditions and tags add up, and ground does not reach the raised
    ground: ["THT"]
    tokens: {ghoul: {at: [0, 0], traits: [undead], statuses: [unbalanced]}, ana: {at: [1, 0], statuses: [oiled]}, bo: {at: [2, 0], elevation: 1}}
    steps:
      - {check: ghoul, kinds: [attack], pool: poise, tag: fire, target: ana, result: {dice: -2}}
      - {check: ana, kinds: [attack], target: bo, result: {dice: 0}}
      - {check: bo, tag: fire, target: ana, result: {dice: 0}}
