import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const CASES = [13, 14].flatMap((core) => ["gm", "ana"].map((role) => [core, role]));

describe.each(CASES)("on V%i, a move by %s", (core, role) => {
  async function open(options) {
    const table = await openWorld({ core, players: ["ana"], ...options });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    const expectBothToSee = (sheet) =>
      expect([table.gm, table.ana].map((seat) => seat.sheet("Knight"))).toMatchObject([sheet, sheet]);
    return { ...table, mover: table[role], expectBothToSee };
  }

  it("acts on where the token is, not on where its animation has got to", async () => {
    const { mover, place, expectBothToSee } = await open({ unconfirmed: { preparedPosition: "trailing" } });
    await place("forge:corrosive", [[1, 0]]);
    await mover.move("Knight", [1, 0]);
    expectBothToSee({ terrain: ["corrosive"], stress: 1 });
    await mover.move("Knight", [2, 0]);
    expectBothToSee({ terrain: [], stress: 1 });
  });

  it("gives and takes what holds while inside with that move, not with the next", async () => {
    const settings = { "living-terrain.rulesets": ["realms"] };
    const { gm, run, mover, place, expectBothToSee } = await open({
      settings,
      unconfirmed: { preparedPosition: "trailing" },
    });
    await run(gm.api.set(gm.token("Knight"), { traits: { "realms:immune-lava": true } }));
    await place("realms:lava", [[1, 0]]);
    await mover.move("Knight", [1, 0]);
    expectBothToSee({ statuses: ["wading"] });
    await mover.move("Knight", [2, 0]);
    expectBothToSee({ statuses: [] });
  });

  it("is taken back by Foundry's own undo, which sets nothing off on the way", async () => {
    const { mover, place, expectBothToSee } = await open();
    await place("forge:lava", [[1, 0]]);
    await mover.move("Knight", [2, 0]);
    expectBothToSee({ at: [2, 0], stress: 5 });
    await mover.move("Knight", [0, 0], { method: "undo" });
    expectBothToSee({ at: [0, 0], stress: 0, statuses: [] });
  });

  it("is undone back across fire with no second toll", async () => {
    const { gm, mover, place, expectBothToSee } = await open();
    await place("forge:burning", [[1, 0]], { permanent: true });
    await mover.move("Knight", [2, 0]);
    await mover.answer("pay");
    expectBothToSee({ at: [2, 0], poise: 6 });
    await mover.move("Knight", [0, 0], { method: "undo" });
    expectBothToSee({ at: [0, 0], poise: 10, statuses: [] });
    expect(gm.api.questions()).toEqual([]);
  });

  it("keeps its effects when Foundry undoes a later one along part of the same way", async () => {
    const { mover, place, expectBothToSee } = await open();
    await place("forge:icy", [[1, 0]]);
    await mover.move("Knight", [3, 0]);
    await mover.answer("pay");
    for (const column of [0, 1]) await mover.move("Knight", [column, 0], { method: "paste" });
    await mover.move("Knight", [0, 0], { method: "undo" });
    expectBothToSee({ at: [0, 0], poise: 6 });
  });
});
