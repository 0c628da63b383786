# Model-written: rules that meet each other, odd set-ups, and undo.
ruleset: exalted
scenarios:
  - name: undoing the end of a combat brings back Crash, tokens, Onslaught and who Crashed whom
    tokens: {ana: {at: [0, 0], initiative: 5}, bo: {at: [1, 0], initiative: 2}}
    combat: [ana, bo]
    steps:
      - {resolve: ana, kinds: [attack], target: bo, hit: true, damage: 3}
      - {turn: bo}
      - {turn: ana}
      - {resolve: ana, kinds: [attack], target: bo, hit: false}
      - {end: combat, expect: {bo: {statuses: [], recovery: 0, initiative: null}}}
      - {undo: true, expect: {bo: {statuses: [crashed, onslaught], recovery: 2, onslaught: 1, initiative: -1}}}
      - {resolve: bo, kinds: [attack], target: ana, hit: true, damage: 14, answers: [0], expect: {bo: {initiative: 19}}}

  - name: a replay changes nothing after Initiative has reordered the tracker
    tokens: {ana: {at: [0, 0], initiative: 5}, bo: {at: [1, 0], initiative: 4}, cy: {at: [2, 0], initiative: 0}}
    combat: [bo, cy, ana]
    steps:
      - {resolve: bo, kinds: [attack], target: ana, hit: true, damage: 2}
      - {resolve: ana, kinds: [attack], target: bo, hit: false}
      - {replay: true, expect: {bo: {onslaught: 1}, ana: {onslaught: 1}, cy: {recovery: 0}}}
      - {turn: cy}
      - {set: cy, values: {initiative: -1}}
      - {replay: true, expect: {ana: {onslaught: 1}, cy: {recovery: 0}}}
      - {turn: ana, expect: {ana: {onslaught: 0}, cy: {recovery: 2}}}
      - {undo: true, expect: {ana: {onslaught: 1}, cy: {recovery: 0}}}

  - name: the first combatant recovers as the combat starts, and Stamina 0 is not unset
    tokens: {ana: {at: [0, 0], initiative: -2, recovery: 3, stamina: 0}, bo: {at: [1, 0], initiative: 0, statuses: [crashed]}}
    combat: [ana, bo]
    steps:
      - expect: {ana: {initiative: 2, recovery: 0, statuses: []}, bo: {initiative: 0, statuses: [crashed]}}

  - name: undo passes over a refused attack and a roll that changed nothing, and takes back a clash in two steps
    tokens: {ana: {at: [0, 0], initiative: 3}, bo: {at: [1, 0], initiative: 6, copy-of: ana}}
    combat: [ana, bo]
    steps:
      - {act: ana, action: clash, target: bo}
      - {act: bo, action: settle-clash, rolls: {ana: 0, bo: 0}, answers: [bo], result: {winner: bo}}
      - {resolve: ana, kinds: [attack, perilous], target: bo, hit: true, damage: 1, result: {refused: true}}
      - {resolve: ana, skill: athletics, kinds: [movement]}
      - {undo: true, expect: {ana: {statuses: [crashed, clashed]}, bo: {statuses: [clashed], initiative: 3}}}
      - {undo: true, expect: {ana: {statuses: [], initiative: 3}, bo: {statuses: [], initiative: 6}}}
