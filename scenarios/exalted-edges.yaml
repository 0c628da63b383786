ruleset: exalted
scenarios:
  # Statuses toggled by hand
  - name: giving Crashed drops Initiative to 0, and taking it restores base Initiative
    tokens: {ana: {at: [0, 0], initiative: 8, stamina: 3}, bo: {at: [1, 0], initiative: 4}}
    combat: [ana, bo]
    steps:
      - {give: ana, status: crashed, expect: {ana: {initiative: 0, statuses: [crashed]}}}
      - {turn: bo, expect: {ana: {recovery: 2}}}
      - {take: ana, status: crashed, expect: {ana: {initiative: 4, recovery: 0, statuses: []}}}

  - name: a Crash set by hand stands outside a combat
    tokens: {ana: {at: [0, 0], statuses: [crashed]}, bo: {at: [1, 0]}}
    steps:
      - {check: bo, skill: melee, kinds: [attack], type: decisive, target: ana, result: {hardness: 0}}
      - {take: ana, status: crashed, expect: {ana: {initiative: null, statuses: []}}}

  - name: giving Onslaught adds a point, taking it clears them all, and the value brings the status
    tokens: {ana: {at: [0, 0]}, bo: {at: [1, 0], onslaught: 3}}
    steps:
      - {give: ana, status: onslaught, expect: {ana: {onslaught: 1}, bo: {statuses: [onslaught]}}}
      - {give: ana, status: onslaught, expect: {ana: {onslaught: 2}}}
      - {take: ana, status: onslaught, expect: {ana: {onslaught: 0, statuses: []}}}
      - {set: bo, values: {onslaught: 0}, expect: {bo: {statuses: []}}}

  - name: giving Shifted calls for Join Battle, which can end a Crash
    tokens: {ana: {at: [0, 0], initiative: -1}}
    combat: [ana]
    steps:
      - {give: ana, status: shifted, answers: [3], expect: {ana: {initiative: 2, statuses: []}}}

  - name: taking Clashed from one ends the clash for both
    tokens: {ana: {at: [0, 0], initiative: 9}, bo: {at: [1, 0], initiative: 8}}
    combat: [ana, bo]
    steps:
      - {act: ana, action: clash, target: bo}
      - {take: bo, status: clashed, expect: {ana: {initiative: 6, statuses: []}, bo: {initiative: 5, statuses: []}}}

  # Crash
  - name: losing all Initiative ends a Crash
    tokens: {ana: {at: [0, 0], initiative: -2, recovery: 1}}
    combat: [ana]
    steps:
      - {expect: {ana: {recovery: 1, statuses: [crashed]}}}
      - {set: ana, values: {initiative: null}, expect: {ana: {recovery: 0, statuses: []}}}

  - name: Hardness that works in Crash still adds
    tokens: {ana: {at: [0, 0], initiative: 8}, bo: {at: [1, 0], initiative: 0, crash-hardness: 3}}
    combat: [ana, bo]
    steps:
      - {check: ana, skill: melee, kinds: [attack], type: decisive, target: bo, result: {hardness: 3}}

  - name: an attack on someone else's turn does not cost a token of one's own
    tokens: {ana: {at: [0, 0], initiative: 8}, bo: {at: [1, 0], initiative: -1}}
    combat: [ana, bo]
    steps:
      - {resolve: bo, skill: melee, kinds: [attack], target: ana, hit: false}
      - {turn: bo}
      - {turn: ana, expect: {bo: {recovery: 2}}}

  - name: a refused attack changes nothing
    tokens: {ana: {at: [0, 0], initiative: -1}, bo: {at: [1, 0], initiative: 4}}
    combat: [ana, bo]
    steps:
      - {resolve: ana, skill: melee, kinds: [attack, perilous], target: bo, hit: true, damage: 2, result: {refused: true}, expect: {ana: {initiative: -1}, bo: {initiative: 4, onslaught: 0}}}

  - name: a withering hit gives no Initiative to one who has none, and cannot Crash it
    tokens: {ana: {at: [0, 0], initiative: 5}, bo: {at: [1, 0]}}
    combat: [ana, bo]
    steps:
      - {resolve: ana, skill: melee, kinds: [attack], target: bo, hit: true, damage: 3, expect: {ana: {initiative: 9}, bo: {initiative: null, statuses: [onslaught]}}}

  - name: going back a turn and forward again earns no second tokens
    tokens: {ana: {at: [0, 0], initiative: -1}, bo: {at: [1, 0], initiative: -4}}
    combat: [ana, bo]
    steps:
      - {turn: bo, expect: {ana: {recovery: 2}}}
      - {replay: true, expect: {ana: {recovery: 2}, bo: {recovery: 0}}}

  - name: undoing a Shift takes back the hit, the roll and the spent memory
    tokens: {ana: {at: [0, 0], initiative: 1}, bo: {at: [1, 0], initiative: 1}}
    combat: [ana, bo]
    steps:
      - {resolve: ana, skill: melee, kinds: [attack], target: bo, hit: true, damage: 1, expect: {ana: {initiative: 8}}}
      - {resolve: bo, skill: melee, kinds: [attack], target: ana, hit: true, damage: 8, answers: [2], expect: {bo: {initiative: 16}}}
      - {undo: true, expect: {ana: {initiative: 8, statuses: []}, bo: {initiative: 0, statuses: [crashed, onslaught]}}}
      - {resolve: bo, skill: melee, kinds: [attack], target: ana, hit: true, damage: 8, answers: [5], expect: {bo: {initiative: 19}}}

  # Clashes
  - name: a clash is offered at equal Initiative to one who has yet to act, and to no one else
    tokens: {ana: {at: [0, 0], initiative: 7}, bo: {at: [1, 0], initiative: 7}, cy: {at: [0, 1], initiative: 6}}
    combat: [ana, bo, cy]
    steps:
      - {act: ana, action: declare-attack, target: cy}
      - {act: bo, action: declare-attack, target: ana}
      - {act: ana, action: declare-attack, target: bo, answers: [defend], expect: {bo: {initiative: 7, statuses: []}}}
      - {act: ana, action: declare-attack, target: bo, answers: [clash], expect: {ana: {initiative: 4, statuses: [clashed]}, bo: {initiative: 4, statuses: [clashed]}}}

  - name: one who Crashes in a clash has nobody to Shift against
    tokens: {ana: {at: [0, 0], initiative: 5}, bo: {at: [1, 0], initiative: 2}}
    combat: [ana, bo]
    steps:
      - {act: ana, action: clash, target: bo}
      - {act: bo, action: settle-clash, rolls: {ana: 1, bo: 2}, result: {winner: bo}}
      - {resolve: bo, skill: melee, kinds: [attack], target: ana, hit: true, damage: 2, expect: {ana: {initiative: 0}, bo: {initiative: 7}}}

  - name: only the Clashed can settle, nobody is in two clashes, and the GM decides between two players
    tokens: {ana: {at: [0, 0], initiative: 9, traits: [player]}, bo: {at: [1, 0], initiative: 8, traits: [player]}, cy: {at: [0, 1], initiative: 7}}
    combat: [ana, bo, cy]
    steps:
      - {act: ana, action: settle-clash, rolls: {ana: 1, bo: 2}, result: {refused: true}}
      - {act: ana, action: clash, target: bo}
      - {act: cy, action: clash, target: bo, result: {refused: true}, expect: {cy: {initiative: 7}}}
      - {act: ana, action: settle-clash, rolls: {ana: 2, bo: 2}, answers: [bo], result: {winner: bo}}

  # Modifiers
  - name: penalties of different statuses add up, and an attack by sight alone takes 5 and not 8
    tokens: {ana: {at: [0, 0], statuses: [blinded, prone, clinched, crippled]}, bo: {at: [1, 0], onslaught: 1, statuses: [prone, clinched]}}
    steps:
      - {check: ana, skill: melee, kinds: [attack], uses: [only-sight, limb], defense: evasion, target: bo, result: {dice: -12, defense: -5}}
      - {check: ana, skill: melee, kinds: [attack], rating: 3, defense: evasion, target: bo, result: {defense: -3}}

  - name: Parry rests on the skill that the check names, and a specialty lifts no refusal
    tokens: {ana: {at: [0, 0]}, bo: {at: [4, 0], traits: ["while-blind:brawl", "while-blind:lore"], statuses: [blinded]}}
    steps:
      - {check: ana, skill: archery, kinds: [attack], range: ranged, parry-skill: brawl, target: bo, result: {defense: 0}}
      - {check: ana, skill: archery, kinds: [attack], range: ranged, target: bo, result: {defense: -2}}
      - {check: bo, skill: lore, kinds: [read], result: {refused: true}}

  - name: a missing leg matters only to the crippled and on the ground, and a specialty lifts its dice alone
    tokens: {ana: {at: [0, 0], traits: [missing-leg]}, bo: {at: [0, 2], traits: [missing-leg, "while-crippled:athletics"], statuses: [crippled]}}
    steps:
      - {move: ana, to: [2, 0], result: {cost: 2}}
      - {check: bo, skill: athletics, kinds: [movement], result: {dice: 0}}
      - {check: bo, skill: dodge, kinds: [movement], result: {dice: -3}}
      - {move: bo, to: [2, 2], result: {cost: 4}}
      - {move: bo, to: [4, 2], action: fly, result: {cost: 2}}

  # Mounts
  - name: Evasion rests on one skill, whichever is better, even after a ride that ends where it began
    tokens: {ana: {at: [0, 0], initiative: 9, traits: ["while-blind:dodge", "while-deaf:ride"], statuses: [mounted, blinded, deafened]}, bo: {at: [9, 0], initiative: 5}}
    combat: [ana, bo]
    steps:
      - {check: bo, skill: melee, kinds: [attack], defense: evasion, target: ana, result: {defense: -1}}
      - {move: ana, via: [[2, 0]], to: [0, 0]}
      - {check: bo, skill: melee, kinds: [attack], defense: evasion, target: ana, result: {defense: 1}}
      - {check: bo, skill: archery, kinds: [attack], range: ranged, defense: evasion, target: ana, result: {defense: -2}}
      - {check: bo, skill: archery, kinds: [attack], range: ranged, defense: evasion, ride-gain: 1, target: ana, result: {defense: -1}}

  - name: the turn of a charge does not count towards the next, and each target has its own count
    tokens: {ana: {at: [0, 0], initiative: 9, statuses: [mounted]}, bo: {at: [15, 0], initiative: 5}, cy: {at: [15, 1], initiative: 3}}
    combat: [ana, bo, cy]
    steps:
      - {move: ana, to: [2, 0]}
      - {resolve: ana, skill: archery, kinds: [attack], range: ranged, target: bo, hit: false, result: {damage: 0}}
      - {rounds: 1}
      - {move: ana, to: [4, 0]}
      - {resolve: ana, skill: melee, kinds: [attack], target: bo, hit: false, result: {damage: 5}}
      - {rounds: 1}
      - {move: ana, to: [6, 0]}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 0}}
      - {check: ana, skill: melee, kinds: [attack], target: cy, result: {damage: 5}}
      - {rounds: 1}
      - {move: ana, to: [8, 0]}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 5}}

  - name: only the rider's own turns count, and dismounting loses the charge
    tokens: {ana: {at: [0, 0], initiative: 9, statuses: [mounted]}, bo: {at: [15, 0], initiative: 5}}
    combat: [ana, bo]
    steps:
      - {move: ana, to: [2, 0]}
      - {turn: bo}
      - {move: bo, to: [8, 0]}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 0}}
      - {turn: ana}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 0}}
      - {move: ana, to: [4, 0]}
      - {turn: bo}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 5}}
      - {take: ana, status: mounted}
      - {give: ana, status: mounted}
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {damage: 0}}

  - name: Mounted and Reach are one Reach, and two who have it cancel even in close quarters
    scene: {close-quarters: true}
    tokens: {ana: {at: [0, 0], statuses: [mounted, reach]}, bo: {at: [1, 0]}, cy: {at: [0, 1], statuses: [reach]}}
    steps:
      - {check: ana, skill: melee, kinds: [attack], target: bo, result: {successes: -1}}
      - {check: ana, skill: melee, kinds: [attack], target: cy, result: {successes: 0, defense: 0}}

  - name: only the prone can rise, and dragging does not let them move
    tokens: {ana: {at: [0, 0]}, bo: {at: [1, 0], traits: [dragging], statuses: [clinched, prone]}}
    steps:
      - {act: ana, action: rise, result: {refused: true}}
      - {move: bo, to: [2, 0], result: {refused: true}}
