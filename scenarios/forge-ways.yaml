# Ways of moving other than a plain drag.
ruleset: forge
legend: {S: spiked, L: lava, A: corrosive, X: toxic-cloud}
scenarios:
  - name: a jump touches only the space where it lands
    ground: [".LL.."]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [4, 0], action: jump, expect: {ana: {stress: 0, statuses: []}}}
      - {move: ana, to: [2, 0], action: jump, expect: {ana: {stress: 5, statuses: [burning]}}}

  - name: a burrow passes under ground and clouds at no extra cost, and enters where it comes up
    ground: [".LLA"]
    clouds: [".X"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [3, 0], action: burrow, result: {cost: 3}, expect: {ana: {stress: 1, focus: 10, statuses: []}}}

  - name: a teleporter drops a token in lava, though it is restrained
    ground: [".A.L"]
    tokens: {ana: {at: [0, 0], statuses: [restrained]}}
    steps:
      - {move: ana, to: [3, 0], action: displace, method: api, expect: {ana: {stress: 5, statuses: [restrained, burning]}}}

  - name: a restrained token is carried through terrain, which acts on it
    ground: [".A"]
    tokens: {ana: {at: [0, 0], statuses: [restrained]}}
    steps:
      - {move: ana, to: [2, 0], result: {refused: true}}
      - {move: ana, to: [2, 0], method: api, expect: {ana: {at: [2, 0], stress: 1}}}

  - name: without a grid, parts of a pace in spikes add up
    grid: gridless
    ground: ["SSSS"]
    tokens: {ana: {at: [0, 0]}}
    steps:
      - {move: ana, to: [0.5, 0], expect: {ana: {poise: 10}}}
      - {move: ana, to: [1.25, 0], answers: [poise], expect: {ana: {poise: 9}}}
      - {move: ana, to: [2, 0], answers: [poise], expect: {ana: {poise: 8}}}
