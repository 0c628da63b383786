# Hexes, gridless scenes, large tokens and unlinked copies.
ruleset: forge
legend: {R: shattered, T: tangled, S: spiked, B: burning, W: wet, I: icy, O: oily, A: corrosive, L: lava, M: obscuring-cloud, X: toxic-cloud}
scenarios:
  # Hexes in rows. The neighbours of [3, 3] are [3, 2], [4, 2], [2, 3], [4, 3], [3, 4] and [4, 4].
  - name: on hexes in rows a move pays for each hex entered, along a row and across rows
    grid: hex-rows
    ground: [".", ".", "...RA", "....R"]
    tokens: {ana: {at: [2, 2]}}
    steps:
      - {move: ana, to: [5, 2], result: {cost: 5}, expect: {ana: {at: [5, 2], stress: 1, terrain: []}}}
      - {move: ana, to: [4, 4], result: {cost: 3}, expect: {ana: {at: [4, 4]}}}

  - name: on hexes in rows a blast of radius 1 is seven hexes
    grid: hex-rows
    ground: [".", ".", "..III", "..III", "..III"]
    tokens: {ana: {at: [4, 4]}, bo: {at: [2, 2]}}
    steps:
      - {skill: fire, blast: {at: [3, 3], radius: 1}, result: {caught: [ana]}, expect: {ground: [".", ".", "..IWW", "..WWW", "..IWW"]}}

  - name: on hexes in rows oil is connected only through the six neighbours
    grid: hex-rows
    ground: [".", ".", "..O", "...O", "....O"]
    steps:
      - {skill: fire, blast: {at: [3, 3], radius: 0}, expect: {ground: [".", ".", "..O", "...B", "....B"]}}

  - name: on hexes in rows a shove follows a line of hexes, slides, and stops at a token
    grid: hex-rows
    ground: [".", ".", "...I"]
    tokens: {ana: {at: [2, 2]}, bo: {at: [2, 6]}, cy: {at: [3, 9]}}
    steps:
      - {shove: ana, direction: E, paces: 2, answers: [pay], expect: {ana: {at: [5, 2], poise: 6}}}
      - {shove: bo, direction: SE, paces: 4, expect: {bo: {at: [3, 8], momentum: 6}}}

  - name: on hexes in rows a token of size 2 covers three hexes
    grid: hex-rows
    ground: [".", ".", "..RT", "..WI"]
    tokens: {ogre: {at: [2, 2], size: 2}}
    steps:
      - {expect: {ogre: {at: [2, 2], terrain: [shattered, tangled, wet]}}}
      - {move: ogre, to: [3, 2], answers: [pay], result: {cost: 2}, expect: {ogre: {at: [3, 2], poise: 6, terrain: [tangled, icy]}}}

  - name: on hexes in rows a token of size 3 covers a hex and its six neighbours
    grid: hex-rows
    ground: [".", ".", "..III", "..III", "..III"]
    tokens: {giant: {at: [3, 2], size: 3}}
    steps:
      - {skill: fire, targets: [giant], expect: {giant: {at: [3, 2]}, ground: [".", ".", "..IWW", "..WWW", "..IWW"]}}

  - name: on hexes in rows the first and last hexes belong to the scene
    grid: hex-rows
    ground: ["RR"]
    terrain: [{id: corrosive, cells: [[19, 19]]}]
    tokens: {ana: {at: [0, 0]}, bo: {at: [17, 19]}, cy: {at: [2, 4]}, di: {at: [18, 4]}}
    steps:
      - {move: ana, to: [2, 0], result: {cost: 3}}
      - {move: ana, to: [0, 0], result: {cost: 4}, expect: {ana: {at: [0, 0], terrain: [shattered]}}}
      - {shove: bo, direction: E, paces: 3, expect: {bo: {at: [19, 19], stress: 1, momentum: 8}}}
      - {shove: cy, direction: W, paces: 3, expect: {cy: {at: [0, 4], momentum: 8}}}
      - {shove: di, direction: E, paces: 3, expect: {di: {at: [19, 4], momentum: 6}}}

  # Hexes in columns. The neighbours of [3, 3] are [3, 2], [3, 4], [2, 3], [2, 4], [4, 3] and [4, 4].
  - name: on hexes in columns a move pays for each hex entered, and spikes take a point for each
    grid: hex-columns
    ground: [".", ".", ".", "..S", "..S"]
    tokens: {ana: {at: [2, 2]}}
    steps:
      - {move: ana, to: [2, 5], answers: [focus], result: {cost: 5}, expect: {ana: {at: [2, 5], focus: 8}}}

  - name: on hexes in columns a blast of radius 1 is seven hexes
    grid: hex-columns
    ground: [".", ".", "..III", "..III", "..III"]
    steps:
      - {skill: fire, blast: {at: [3, 3], radius: 1}, expect: {ground: [".", ".", "..IWI", "..WWW", "..WWW"]}}

  - name: on hexes in columns lightning takes in the neighbouring water only
    grid: hex-columns
    ground: [".", ".", "..W", "...W", "..W"]
    tokens: {ana: {at: [2, 2]}, bo: {at: [2, 4]}}
    steps:
      - {skill: lightning, blast: {at: [3, 3], radius: 0}, result: {caught: [bo]}, expect: {ground: [".", ".", "..W"], clouds: [".", ".", ".", "...M", "..M"]}}

  - name: on hexes in columns a cloud hides from all but the six neighbours
    grid: hex-columns
    clouds: [".", ".", ".", "...M"]
    tokens: {ana: {at: [3, 3]}, bo: {at: [4, 4]}, cy: {at: [4, 2]}}
    steps:
      - {look: bo, target: ana, result: {seen: true}}
      - {look: cy, target: ana, result: {seen: false}}

  - name: on hexes in columns a token of size 2 covers three hexes, and a shove stops at the edge
    grid: hex-columns
    ground: [".", ".", "..RW", "..TI"]
    tokens: {ogre: {at: [2, 2], size: 2}, ana: {at: [8, 2]}}
    steps:
      - {expect: {ogre: {at: [2, 2], terrain: [shattered, tangled, wet]}}}
      - {shove: ana, direction: N, paces: 3, expect: {ana: {at: [8, 0], momentum: 8}}}

  # Gridless scenes
  - name: without a grid a token is in the terrain under it, and a toll is asked on the way through
    grid: gridless
    ground: [".", "...B"]
    tokens: {ana: {at: [0, 1]}, bo: {at: [0, 3]}}
    steps:
      - {move: ana, to: [6, 1], answers: [pay], expect: {ana: {at: [6, 1], poise: 6, terrain: []}}}
      - {move: ana, to: [3, 1], answers: [suffer], expect: {ana: {terrain: [burning], statuses: [burning]}}}
      - {move: bo, to: [6, 3], result: {cost: 6}, expect: {bo: {poise: 10}}}

  - name: without a grid a pace is the grid distance, and each one in ground terrain costs 1 extra
    grid: gridless
    ground: ["RRRRR", "RRRRR", "RRRRR", "RRRRR", "RRRRR"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [10, 10]}}
    steps:
      - {move: ana, to: [3, 4], result: {cost: 10}}
      - {move: bo, to: [13, 14], result: {cost: 5}}

  - name: without a grid fire takes all the oil that touches, and erasing cuts a hole
    grid: gridless
    ground: [".", ".OOO..O", ".", ".TTT", ".TTT", ".TTT"]
    steps:
      - {skill: fire, blast: {at: [1, 1], radius: 0}, expect: {ground: [".", ".BBB..O", ".", ".TTT", ".TTT", ".TTT"]}}
      - {erase: [[2, 4]], expect: {ground: [".", ".BBB..O", ".", ".TTT", ".T.T", ".TTT"]}}
      - {undo: true}
      - {undo: true, expect: {ground: [".", ".OOO..O", ".", ".TTT", ".TTT", ".TTT"]}}

  - name: without a grid a shove goes its paces in any direction, and a wall stops it
    grid: gridless
    walls: [[4, 0, 4, 3]]
    tokens: {ana: {at: [1, 1]}, bo: {at: [5, 5]}}
    steps:
      - {shove: ana, direction: E, paces: 4, expect: {ana: {at: [3, 1], momentum: 6}}}
      - {shove: bo, direction: S, paces: 2, expect: {bo: {at: [5, 7], momentum: 10}}}

  - name: without a grid a token can stand between spaces, and is in all that it overlaps
    grid: gridless
    ground: [".", ".RW"]
    tokens: {ana: {at: [1.5, 1]}}
    steps:
      - {expect: {ana: {at: [1.5, 1], terrain: [shattered, wet]}}}

  # Large tokens
  - name: a large token pays for every step that leaves any of its spaces in terrain, and loses one point a pace to spikes
    ground: ["..S", "..S"]
    tokens: {ogre: {at: [0, 0], size: 2}}
    steps:
      - {move: ogre, to: [4, 0], answers: [focus], result: {cost: 6}, expect: {ogre: {at: [4, 0], focus: 8}}}

  - name: terrain under one corner of a huge token counts
    ground: [".", ".", "...A"]
    tokens: {giant: {at: [0, 0], size: 3}}
    steps:
      - {move: giant, to: [1, 0], result: {cost: 2}, expect: {giant: {terrain: [corrosive], stress: 1}}}
      - {move: giant, to: [4, 0], result: {cost: 5}, expect: {giant: {terrain: [], stress: 1}}}

  - name: a large token falls in every kind under it, in the table's order
    ground: ["WB", "RI"]
    tokens: {ogre: {at: [0, 0], size: 2}}
    steps:
      - {give: ogre, status: knocked-down, expect: {ogre: {statuses: [knocked-down, disarmed, chilled]}}}

  - name: a shove stops when any space of a large token meets a token, a wall or the edge
    walls: [[4, 5, 4, 6]]
    tokens: {ogre: {at: [0, 0], size: 2}, ana: {at: [4, 1]}, troll: {at: [0, 4], size: 2}, giant: {at: [15, 10], size: 3}}
    steps:
      - {shove: ogre, direction: E, paces: 4, expect: {ogre: {at: [2, 0], momentum: 6}}}
      - {shove: troll, direction: E, paces: 3, expect: {troll: {at: [2, 4], momentum: 8}}}
      - {shove: giant, direction: E, paces: 3, expect: {giant: {at: [17, 10], momentum: 8}}}

  - name: a large token is caught by a skill on any of its spaces, and ignites them all when it burns
    ground: ["TTT", "TTT"]
    tokens: {ogre: {at: [0, 0], size: 2}}
    steps:
      - {skill: water, blast: {at: [2, 2], radius: 1}, result: {caught: [ogre]}}
      - {give: ogre, status: burning, expect: {ground: ["BBT", "BBT"]}}

  - name: sight into a cloud is measured from a large token's nearest space
    clouds: ["..M", "...M"]
    tokens: {ogre: {at: [0, 0], size: 2}, ana: {at: [2, 0]}, bo: {at: [3, 1]}}
    steps:
      - {look: ogre, target: ana, result: {seen: true}}
      - {look: ogre, target: bo, result: {seen: false}}

  # Unlinked copies
  - name: two tokens of one actor keep their own pools and conditions
    ground: [".B", ".B"]
    tokens: {orc: {at: [0, 0]}, twin: {at: [0, 1], copy-of: orc}}
    steps:
      - {move: orc, to: [1, 0], answers: [pay], expect: {orc: {poise: 6, statuses: []}, twin: {poise: 10}}}
      - {move: twin, to: [1, 1], answers: [suffer], expect: {orc: {poise: 6, statuses: []}, twin: {poise: 10, statuses: [burning]}}}
      - {undo: true, expect: {orc: {poise: 6}, twin: {at: [0, 1], statuses: []}}}

  - name: two tokens of one actor each have their own entry in a round and their own turn
    ground: [".AA", ".AA"]
    tokens: {orc: {at: [0, 0]}, twin: {at: [0, 1], copy-of: orc, statuses: [bleeding]}}
    combat: [orc, twin]
    steps:
      - {move: orc, to: [1, 0], expect: {orc: {stress: 1}, twin: {stress: 0}}}
      - {turn: twin, dice: [2], expect: {orc: {stress: 2, poise: 10}, twin: {stress: 0, poise: 8}}}
      - {move: twin, to: [1, 1], expect: {orc: {stress: 2}, twin: {stress: 1}}}

  - name: a copy of a minion is a minion, and is defeated alone
    ground: [".L"]
    tokens: {imp: {at: [0, 0], traits: [minion], defense: 6}, twin: {at: [0, 1], copy-of: imp}}
    steps:
      - {shove: twin, direction: NE, paces: 1, expect: {twin: {at: [1, 0], statuses: [defeated]}, imp: {defense: 6, statuses: []}}}
