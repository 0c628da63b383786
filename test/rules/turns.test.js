import fc from "fast-check";
import { expect, it } from "vitest";
import { resolve } from "../../src/rules/resolve";
import { battlefield } from "./battlefield.js";

/** The turn events that come of a tracker standing at each `[round, combatant]` in turn. */
function follow(positions) {
  const memory = {};
  return positions.flatMap(([round, id]) => {
    const event = { type: "tracker", combat: "c", round, acting: id && { combatant: id, token: id } };
    const { changes, followUps } = resolve(event, battlefield([], { memory }));
    Object.assign(memory, changes.memory);
    return followUps
      .filter(({ type }) => type !== "time")
      .map(({ type, token, turn }) => [type, token, turn].join(" ").trim());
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
  ).toEqual(["turn-start a c/1/a", "turn-end a c/1/a", "round-end", "turn-start a c/2/a"]);
});

it("never plays a turn twice or ends one that it did not begin, wherever the tracker goes", () => {
  const position = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom("a", "b", "c", null));
  const property = fc.property(fc.array(position, { maxLength: 30 }), (positions) => {
    const turns = follow(positions).filter((event) => event !== "round-end");
    expect(new Set(turns).size).toBe(turns.length);
    for (const [index, event] of turns.entries()) {
      if (index % 2) expect(event).toBe(turns[index - 1].replace("start", "end"));
      else expect(event).toMatch(/^turn-start/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
