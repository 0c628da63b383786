ruleset: l5r
legend: {E: entangling, O: obscuring, C: confining, H: elevated, R: recessed, D: dangerous, F: defiled, K: {id: elevated, options: {climb: true}}}
scenarios:
  # Features
  - name: each preset is its qualities
    tokens: {a: {at: [0, 0]}, b: {at: [1, 0]}, c: {at: [2, 0]}, d: {at: [3, 0]}, e: {at: [4, 0]}, f: {at: [5, 0]}, g: {at: [6, 0]}, h: {at: [7, 0]}}
    steps:
      - {place: cliff, cells: [[0, 0]], expect: {a: {terrain: [elevated, dangerous]}}}
      - {place: river, cells: [[1, 0]], expect: {b: {terrain: [entangling, recessed]}}}
      - {place: forest, cells: [[2, 0]], expect: {c: {terrain: [entangling, obscuring]}}}
      - {place: town, cells: [[3, 0]], expect: {d: {terrain: [confining, obscuring]}}}
      - {place: tunnel, cells: [[4, 0]], expect: {e: {terrain: [confining, obscuring]}}}
      - {place: valley, cells: [[5, 0]], expect: {f: {terrain: [confining, recessed]}}}
      - {place: bridge, cells: [[6, 0]], expect: {g: {terrain: [confining]}}}
      - {place: road, cells: [[7, 0]], expect: {h: {terrain: [open]}}}

  - name: a preset hands an option to the quality that has it
    terrain: [{id: cliff, cells: [[2, 0]], options: {climb: true}}]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [2, 0], answers: [fail], expect: {ana: {at: [1, 0]}}}

  - name: a secret feature applies all the same
    settings: {entangling-costs-movement: true}
    terrain: [{id: entangling, cells: [[0, 0]], options: {secret: true}}, {id: dangerous, cells: [[0, 0]], options: {secret: true}}, {id: defiled, cells: [[0, 0]], options: {secret: true}}]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {resolve: ana, skill: fitness, ring: air, tn: 2, kinds: [move], strife: 1, result: {tn: 4}, expect: {ana: {fatigue: 1}}}
      - {end: scene, answers: [fail], expect: {ana: {statuses: [afflicted]}}}

  - name: a feature reaches a token at any height
    ground: ["E"]
    tokens: {ana: {at: [0, 0], elevation: 3}}
    steps:
      - {expect: {ana: {terrain: [entangling]}}}

  - name: a step out of entangling terrain costs 1 extra for a large token or overlapping features, and a teleport nothing
    settings: {entangling-costs-movement: true}
    ground: ["EE", "EE", ".", ".", "E"]
    terrain: [{id: entangling, cells: [[0, 0]]}]
    tokens: {oni: {at: [0, 0], size: 2}, ana: {at: [0, 4]}}
    steps:
      - {move: oni, to: [3, 0], result: {cost: 5}}
      - {move: ana, to: [3, 4], action: blink, result: {cost: 3}}

  # Checks
  - name: any skill may be named, and a TN of 0 is raised to 1
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {check: ana, skill: courtesy, ring: air, tn: 0, result: {tn: 1}}

  - name: the GM may count any one attack as ranged
    ground: ["H.R"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0]}}
    steps:
      - {check: ana, skill: melee, ring: air, tn: 4, kinds: [attack], as-ranged: true, target: bo, result: {tn: 2}}
      - {check: ana, skill: melee, ring: air, tn: 4, kinds: [attack], target: bo, result: {tn: 4}}

  - name: a roller who is tainted and otherworldly takes every change
    terrain: [{id: hallowed, cells: [[0, 0]], options: {rings: [fire]}}, {id: imbalanced, cells: [[0, 0]]}, {id: defiled, cells: [[0, 0]]}]
    tokens: {ana: {at: [0, 0], traits: [tainted, otherworldly]}}
    steps:
      - {check: ana, skill: fitness, ring: fire, tn: 2, kinds: [resist], result: {tn: 4}}

  - name: a check against the critical strike of dangerous terrain deals no more
    ground: ["D"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {resolve: ana, skill: fitness, ring: fire, tn: 1, kinds: [resist], strife: 2, critical: true, expect: {ana: {fatigue: 0}}}
      - {resolve: ana, skill: fitness, ring: fire, tn: 1, kinds: [resist], strife: 2, expect: {ana: {fatigue: 2}}}
      - {undo: true, expect: {ana: {fatigue: 0}}}

  # Defiled
  - name: defiled terrain counts when placed under a character, and after it is erased
    ground: ["..F"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0]}, cy: {at: [4, 0]}}
    steps:
      - {place: defiled, cells: [[0, 0]]}
      - {erase: [[0, 0], [2, 0]]}
      - {end: scene, answers: [fail, fail], expect: {ana: {statuses: [afflicted]}, bo: {statuses: [afflicted]}, cy: {statuses: []}}}
      - {take: ana, status: afflicted}
      - {end: scene, expect: {ana: {statuses: []}}}

  - name: being shoved through defiled terrain counts, and teleporting over it does not
    ground: [".F", ".F"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [0, 1]}}
    steps:
      - {shove: ana, direction: E, paces: 2}
      - {move: bo, to: [2, 1], action: blink}
      - {end: scene, answers: [fail], expect: {ana: {statuses: [afflicted]}, bo: {statuses: []}}}

  - name: one who is cured before the scene ends is asked, and unlinked copies are asked apart
    ground: ["FFF"]
    tokens: {ana: {at: [0, 0], statuses: [afflicted]}, bo: {at: [1, 0]}, cy: {at: [2, 0], copy-of: bo}}
    steps:
      - {move: ana, to: [0, 2]}
      - {take: ana, status: afflicted}
      - {end: scene, answers: [fail, pass, fail], expect: {ana: {statuses: [afflicted]}, bo: {statuses: []}, cy: {statuses: [afflicted]}}}

  - name: undo takes back a step into defiled terrain, and the end of a scene with its record
    ground: [".F", ".F"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [0, 1]}}
    steps:
      - {move: ana, to: [2, 0]}
      - {move: bo, to: [2, 1]}
      - {undo: true, expect: {bo: {at: [0, 1]}}}
      - {end: scene, answers: [fail], expect: {ana: {statuses: [afflicted]}}}
      - {undo: true, expect: {ana: {statuses: []}}}
      - {end: scene, answers: [fail], expect: {ana: {statuses: [afflicted]}, bo: {statuses: []}}}

  - name: the end of a combat is not the end of the scene
    ground: [".F"]
    tokens: {ana: {at: [0, 0]}}
    combat: [ana]
    steps:
      - {move: ana, to: [2, 0]}
      - {end: combat}
      - {end: scene, answers: [fail], expect: {ana: {statuses: [afflicted]}}}

  - name: a failed climb never touches the defiled ground above
    ground: ["..K"]
    terrain: [{id: defiled, cells: [[2, 0]]}]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0], answers: [fail]}
      - {end: scene, expect: {ana: {at: [1, 0], statuses: []}}}

  # Sight
  - name: overlapping obscuring features count a space once
    ground: [".OO"]
    terrain: [{id: obscuring, cells: [[1, 0], [2, 0]]}]
    tokens: {ana: {at: [0, 0]}, bo: {at: [4, 0]}}
    steps:
      - {look: ana, target: bo, result: {seen: true}}

  - name: large tokens see from their nearest space and are seen in theirs
    ground: ["OOOOOOOO", "OOOOOOOO"]
    tokens: {oni: {at: [0, 0], size: 2}, ogre: {at: [3, 0], size: 2}, ana: {at: [7, 0]}}
    steps:
      - {look: oni, target: ogre, result: {seen: true}}
      - {look: ogre, target: ana, result: {seen: false}}

  - name: the GM overrides obscured sight for a viewer or for a target
    ground: ["OOOOOOOOO"]
    tokens: {ana: {at: [0, 0], traits: [clear-sighted]}, bo: {at: [4, 0]}, cy: {at: [8, 0], traits: [in-plain-view]}}
    steps:
      - {look: ana, target: bo, result: {seen: true}}
      - {look: bo, target: ana, result: {seen: false}}
      - {look: bo, target: cy, result: {seen: true}}
      - {look: cy, target: bo, result: {seen: false}}

  - name: obscured sight is counted on hexes too
    grid: hex-rows
    ground: [".OOO"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0]}, cy: {at: [3, 0]}}
    steps:
      - {look: ana, target: bo, result: {seen: true}}
      - {look: ana, target: cy, result: {seen: false}}

  - name: without a grid, obscured sight is counted in paces
    grid: gridless
    ground: [".OOO"]
    tokens: {ana: {at: [0, 0]}, bo: {at: [2, 0]}, cy: {at: [3, 0]}}
    steps:
      - {look: ana, target: bo, result: {seen: true}}
      - {look: ana, target: cy, result: {seen: false}}

  # Mass battles
  - name: a held feature cannot be crossed, but its neighbour is a feature of its own, and only a cohort holds one
    scene: {encounter: mass-battle}
    terrain: [{id: confining, cells: [[2, 0], [2, 1]]}, {id: confining, cells: [[2, 2], [2, 3]]}]
    tokens: {crab: {at: [2, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}, ana: {at: [2, 3]}}
    steps:
      - {move: lion, to: [4, 1], result: {refused: true}, expect: {lion: {at: [0, 1]}}}
      - {move: lion, via: [[0, 2]], to: [2, 2], result: {refused: false}, expect: {lion: {at: [2, 2]}}}
      - {move: lion, to: [2, 1], result: {refused: true}}
      - {move: crab, to: [4, 0], result: {refused: false}}
      - {move: lion, to: [2, 1], result: {refused: false}}

  - name: zones do nothing outside a mass battle, but the order of arrival is kept
    scene: {zones: true}
    ground: ["..CC", "..CC"]
    tokens: {crab: {at: [3, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}}
    steps:
      - {move: lion, to: [3, 1], expect: {lion: {at: [3, 1]}}}
      - {scene: {encounter: mass-battle}}
      - {move: lion, to: [5, 1], result: {refused: true}}
      - {move: crab, to: [5, 0], result: {refused: false}}

  - name: with zones the first occupant who comes back is a later one, and a third waits for both
    scene: {encounter: mass-battle, zones: true}
    ground: ["..CCC", "..CCC", "..CCC"]
    tokens: {crab: {at: [3, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}, crane: {at: [0, 2], traits: [cohort]}}
    steps:
      - {move: lion, to: [6, 1], expect: {lion: {at: [2, 1]}}}
      - {move: crane, to: [6, 2], expect: {crane: {at: [2, 2]}}}
      - {move: crab, via: [[5, 0]], to: [2, 0], result: {cost: 3}, expect: {crab: {at: [4, 0]}}}
      - {move: crab, to: [1, 0], result: {refused: true}}
      - {move: crane, to: [6, 2], result: {refused: true}}
      - {move: lion, to: [6, 1], result: {refused: false}}
      - {move: crab, to: [1, 0], result: {refused: true}}
      - {move: crane, to: [6, 2], result: {refused: false}}
      - {move: crab, to: [1, 0], result: {refused: false}}

  - name: with zones undo gives the first occupant its place back
    scene: {encounter: mass-battle, zones: true}
    ground: ["..CC", "..CC"]
    tokens: {crab: {at: [0, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}}
    steps:
      - {move: crab, to: [3, 0]}
      - {move: lion, to: [3, 1], expect: {lion: {at: [2, 1]}}}
      - {move: crab, to: [5, 0]}
      - {undo: true, expect: {crab: {at: [3, 0]}}}
      - {move: lion, to: [5, 1], result: {refused: true}}
      - {move: crab, to: [5, 0], result: {refused: false}}

  - name: with zones cohorts that began inside leave freely
    scene: {encounter: mass-battle, zones: true}
    ground: ["CC", "CC"]
    tokens: {crab: {at: [0, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}}
    steps:
      - {move: lion, to: [4, 1], result: {refused: false}, expect: {lion: {at: [4, 1]}}}

  # Climbs
  - name: a climb from the next space is asked before the token sets out
    ground: [".KK"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [2, 0], answers: [fail], result: {cost: 0, refused: false}, expect: {ana: {at: [0, 0]}}}
      - {move: ana, to: [2, 0], answers: [pass], result: {cost: 2}, expect: {ana: {at: [2, 0]}}}

  - name: each feature on the way is a climb of its own
    terrain: [{id: elevated, cells: [[2, 0], [3, 0]], options: {climb: true}}, {id: elevated, cells: [[4, 0]], options: {climb: true}}, {id: recessed, cells: [[7, 0]], options: {climb: true}}]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [9, 0], answers: [pass, pass, fail], result: {cost: 6}, expect: {ana: {at: [6, 0]}}}

  - name: a large token climbs when its first space enters, and a shove is no climb
    ground: [".", "...K", ".", "..K"]
    tokens: {oni: {at: [0, 0], size: 2}, ana: {at: [1, 3]}}
    steps:
      - {move: oni, to: [4, 0], answers: [fail], expect: {oni: {at: [1, 0]}}}
      - {shove: ana, direction: E, paces: 1, expect: {ana: {at: [2, 3]}}}

  - name: without new-terrain-in-duels nobody climbs in a duel
    settings: {new-terrain-in-duels: false}
    scene: {encounter: duel}
    ground: ["..K"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [2, 0], expect: {ana: {at: [2, 0]}}}

  - name: a cohort that makes the climb into a held zone still halts there
    scene: {encounter: mass-battle, zones: true}
    ground: ["..CCC", "..CCC"]
    terrain: [{id: recessed, cells: [[2, 1], [3, 1]], options: {climb: true}}]
    tokens: {crab: {at: [3, 0], traits: [cohort]}, lion: {at: [0, 1], traits: [cohort]}}
    steps:
      - {move: lion, to: [4, 1], answers: [pass], result: {cost: 2}, expect: {lion: {at: [2, 1]}}}
