import fc from "fast-check";
import { expect, it } from "vitest";
import { resolve } from "../../src/rules/resolve";
import { battlefield } from "./battlefield.js";

/** The turn events that come of a tracker standing at each `[round, combatant]` in turn. */
function follow(positions) {
  const memory = {};
  return positions.flatMap(([round, id, rest]) => {
    const event = { type: "tracker", combat: "c", round, acting: id && { combatant: id, token: id }, ...rest };
    const { changes, followUps } = resolve(event, battlefield([], { memory }));
    Object.assign(memory, changes.memory);
    return followUps
      .filter(({ type }) => type !== "time")
      .map(({ type, token, turn }) => [type, token, turn].filter(Boolean).join(" "));
  });
}

it("gives no turn to those who are jumped over, and one to whoever is gone back to and has not acted", () => {
  expect(
    follow([
      [1, "a"],
      [1, "c"],
      [1, "b"],
    ]),
  ).toEqual([
    ...["turn-start a c/1/a", "turn-end a c/1/a", "turn-start c c/1/c"],
    ...["turn-end c c/1/c", "turn-start b c/1/b"],
  ]);
});

it("ends a turn, then the round, then begins the next, also with nobody acting in between", () => {
  expect(
    follow([
      [1, "a"],
      [2, null],
      [2, "a"],
    ]),
  ).toEqual(["turn-start a c/1/a", "turn-end a c/1/a", "round-end c/1/", "turn-start a c/2/a"]);
});

const positions = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom("a", "b", "c", null)), {
  minLength: 1,
  maxLength: 30,
});

it("never ends a turn that it did not begin, wherever the tracker goes", () => {
  const property = fc.property(positions, (way) => {
    const events = follow(way);
    for (const [index, event] of events.entries())
      if (event.startsWith("turn-end")) expect(events.slice(0, index)).toContain(event.replace("end", "start"));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("plays nothing for going back, however far, and straight forward to the same turn", () => {
  const property = fc.property(positions, positions, fc.boolean(), (way, detour, byRoundZero) => {
    const last = [5, "b"];
    const back = [...detour.toSorted(([a], [b]) => b - a), ...(byRoundZero ? [[0, null]] : [])];
    const slip = [...back.map((place) => [...place, { direction: -1 }]), [...last, { direction: 1 }]];
    expect(follow([...way, last, ...slip])).toEqual(follow([...way, last]));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
