import { describe, expect, it } from "vitest";
import { stepBack, stepOf } from "../../src/foundry/events/memory-step.ts";

const clock = (round, ...acted) => ({ "turn:c": { round, acting: { combatant: acted.at(-1), token: null }, acted } });
const stored = (step) => JSON.parse(JSON.stringify(step));

describe("an entry's record of the scene's memory", () => {
  it.each([
    ["the next turn", clock(1, "a", "b"), clock(1, "a", "b", "c")],
    ["a new round", clock(1, "a", "b"), clock(2, "b")],
    ["a new round of a lone combatant", clock(1, "a"), clock(2, "a")],
    ["a combat's start", { "turn:c": null }, clock(1, "a")],
    ["a combat's end", clock(3, "a", "b"), { "turn:c": null }],
    ["a turn that moves the time", { ...clock(1, "a"), time: { offset: 0 } }, { ...clock(1, "a", "b"), time: null }],
  ])("takes back %s", (_, before, after) => {
    expect(stepBack(after, stored(stepOf(before, after)))).toEqual(before);
  });

  it("takes nothing back once the clock has moved on, or is gone", () => {
    const step = stored(stepOf(clock(1, "a"), clock(1, "a", "b")));
    for (const now of [clock(1, "a", "b", "c"), clock(2, "a", "b"), {}]) expect(stepBack(now, step)).toEqual({});
  });

  it("does not repeat those who had acted already", () => {
    const step = stepOf(clock(1, "first", "b"), clock(1, "first", "b", "c"));
    expect(JSON.stringify(step)).not.toContain("first");
  });
});
