# Slips in the combat tracker. Corrosive ground gives 1 stress at each turn's end, and Bleeding drains a d4 of Momentum at its start.
ruleset: forge
legend: { c: corrosive, b: burning, t: tangled }
scenarios:
  - name: after Next Round by mistake and back, everyone's turn ends once
    ground: [ccc]
    tokens: { a: { at: [0, 0] }, b: { at: [1, 0] }, c: { at: [2, 0] } }
    combat: [a, b, c]
    steps:
      - { next: round, expect: { a: { stress: 1 }, b: { stress: 0 } } }
      - { back: turn, times: 3, result: { round: 1, acting: a } }
      - { next: turn, times: 3, expect: { a: { stress: 1 }, b: { stress: 1 }, c: { stress: 1 } } }
      - { next: turn, expect: { a: { stress: 2 } } }

  - name: round 11 corrected to 1 plays on from round 1
    ground: [cc]
    tokens: { a: { at: [0, 0] }, b: { at: [1, 0] } }
    combat: [a, b]
    steps:
      - { round: 11 }
      - { place: burning, cells: [[3, 0]] }
      - { round: 1 }
      - { next: turn, times: 2, expect: { a: { stress: 1 }, b: { stress: 1 }, ground: [cc.b] } }
      - { next: turn, times: 2, expect: { a: { stress: 2 }, b: { stress: 2 }, ground: [cc] } }

  - name: a turn that changed nothing is played when it really comes
    tokens: { a: { at: [0, 0] }, b: { at: [1, 0], momentum: 5 } }
    combat: [a, b]
    steps:
      - { next: turn }
      - { back: turn }
      - { give: b, status: bleeding }
      - { next: turn, dice: [1], expect: { b: { momentum: 4 } } }

  - name: going back and straight forward plays nothing, though the turn would now change something
    tokens: { a: { at: [0, 0], momentum: 5 }, b: { at: [1, 0], momentum: 5 } }
    combat: [a, b]
    steps:
      - { give: a, status: bleeding }
      - { back: turn, result: { round: 0, acting: null } }
      - { next: turn, expect: { a: { momentum: 5 } } }
      - { next: turn }
      - { give: b, status: bleeding }
      - { next: turn, dice: [1], expect: { a: { momentum: 4 } } }
      - { back: turn, times: 2 }
      - { next: turn, times: 2, expect: { a: { momentum: 4 }, b: { momentum: 5 } } }

  - name: a jumped-over turn that the tracker goes back to has its start and its end
    ground: [.c]
    tokens: { a: { at: [0, 0] }, b: { at: [1, 0], momentum: 5, statuses: [bleeding] }, c: { at: [2, 0] } }
    combat: [a, b, c]
    steps:
      - { next: round }
      - { back: turn, times: 2, result: { acting: b } }
      - { next: turn, dice: [1], expect: { b: { momentum: 4, stress: 1 } } }

  - name: beginning again from round 0 is a new fight
    ground: [cc]
    tokens: { a: { at: [0, 0] }, b: { at: [1, 0] } }
    combat: [a, b]
    steps:
      - { next: turn, times: 3, expect: { a: { stress: 2 }, b: { stress: 1 } } }
      - { back: round, times: 2, result: { round: 0 } }
      - { next: turn, times: 3, expect: { a: { stress: 3 }, b: { stress: 2 } } }

  - name: a round's end that spread fire does not spread it again, and one that was jumped over does
    scene: { spread: true }
    ground: [.ttt]
    terrain: [{ id: burning, cells: [[0, 0]], options: { fuelled: true } }]
    tokens: { a: { at: [0, 5] }, b: { at: [1, 5] } }
    combat: [a, b]
    steps:
      - { round: 11, expect: { ground: [bbtt] } }
      - { round: 1 }
      - { next: turn, times: 2, expect: { ground: [bbtt] } }
      - { next: turn, times: 2, expect: { ground: [bbbt] } }

  - name: the once-a-round entry of a round reached by mistake comes again, and that of the real round does not
    ground: [.c]
    tokens: { a: { at: [0, 0] }, b: { at: [0, 5] } }
    combat: [a, b]
    steps:
      - { move: a, to: [2, 0], expect: { a: { stress: 1 } } }
      - { next: round }
      - { move: a, to: [0, 0], expect: { a: { stress: 2 } } }
      - { round: 1 }
      - { move: a, to: [2, 0], expect: { a: { stress: 2 } } }
      - { next: turn, times: 2 }
      - { move: a, to: [0, 0], expect: { a: { stress: 3 } } }
      - { replay: true }
      - { move: a, to: [2, 0], expect: { a: { stress: 3 } } }

  - name: a re-sort gives nobody a second turn
    ground: [c]
    tokens: { a: { at: [0, 0], momentum: 5 }, b: { at: [1, 0] } }
    combat: [a, b]
    steps:
      - { next: turn, expect: { a: { stress: 1 } } }
      - { give: a, status: bleeding }
      - { initiative: { a: 1, b: 2 }, result: { acting: b } }
      - { next: turn, result: { round: 1, acting: a }, expect: { a: { momentum: 5 } } }
      - { next: turn, result: { round: 2, acting: b }, expect: { a: { stress: 1 } } }
