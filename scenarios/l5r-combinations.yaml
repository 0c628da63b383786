# Model-written: rules that meet each other, odd set-ups, and undo.
ruleset: l5r
legend: {E: {id: elevated, options: {climb: true}}, D: defiled, X: dangerous}
scenarios:
  - name: undo passes over a climb that failed before the first step, and a check that did no harm
    ground: ["XE"]
    tokens: {ana: {at: [0, 0], resistance: 1}}
    steps:
      - {resolve: ana, skill: fitness, tn: 2, strife: 3, expect: {ana: {fatigue: 2}}}
      - {resolve: ana, skill: fitness, tn: 2, strife: 1, expect: {ana: {fatigue: 2}}}
      - {move: ana, to: [1, 0], answers: [fail], result: {cost: 0, refused: false}}
      - {undo: true, expect: {ana: {fatigue: 0}}}

  - name: those who began in defiled terrain are asked in the order of the tokens, wherever they went
    ground: ["DDD"]
    tokens: {cy: {at: [2, 0]}, ana: {at: [0, 0]}, bo: {at: [1, 0]}}
    combat: [bo, ana, cy]
    steps:
      - {move: cy, to: [2, 5], action: blink}
      - {end: scene, answers: [fail, pass, pass], expect: {cy: {statuses: [afflicted]}, ana: {statuses: []}}}
