import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

describe.each([13, 14])("a question on V%i", (core) => {
  async function open(settings = {}) {
    const table = await openWorld({ core, players: ["ana", "bo"], settings });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.addToken("Mage", [0, 1], { owner: "bo" });
    await table.place("forge:burning", [
      [1, 0],
      [1, 1],
    ]);
    return table;
  }

  it("goes to the token's owner and the GM, and holds that token alone", async () => {
    const { gm, ana, bo } = await open();
    await ana.move("Knight", [3, 0]);
    expect([gm, ana, bo].map(({ api }) => api.questions().length)).toEqual([1, 1, 0]);
    await bo.move("Mage", [3, 1]);
    await bo.answer("pay");
    expect([gm.sheet("Knight").at, gm.sheet("Mage").at]).toEqual([
      [1, 0],
      [3, 1],
    ]);
  });

  it("refuses another move by that token until it is answered", async () => {
    const { ana } = await open();
    await ana.move("Knight", [1, 0]);
    await ana.move("Knight", [1, 4]);
    expect(ana.sheet("Knight").at).toEqual([1, 0]);
    expect(ana.notices.at(-1)).toContain("waiting for an answer");
  });

  it("survives a reload of everyone", async () => {
    const { gm, ana, join } = await open();
    await ana.move("Knight", [1, 0]);
    for (const { client } of [gm, ana]) client.close();
    await join("gm");
    const back = await join("ana");
    await back.answer("suffer");
    expect(back.sheet("Knight").statuses).toEqual(["burning"]);
  });

  it("takes its default after the time-out, which waits while the game is paused", async () => {
    const { gm, ana, world } = await open({ "living-terrain.question-timeout": 10 });
    await ana.move("Knight", [3, 0]);
    await world.advance(6000);
    gm.game.togglePause(true, { broadcast: true });
    await world.advance(60_000);
    gm.game.togglePause(false, { broadcast: true });
    await world.advance(2000);
    expect(ana.api.questions()).toHaveLength(1);
    await world.advance(3000);
    expect(ana.sheet("Knight")).toMatchObject({ at: [3, 0], poise: 6, statuses: [] });
  });

  it("is answered once when the owner and the GM answer together", async () => {
    const { gm, ana, run } = await open();
    await ana.move("Knight", [1, 0]);
    await run(Promise.all([gm, ana].map(({ api }) => api.answer(api.questions()[0].id, "pay"))));
    expect(gm.sheet("Knight").poise).toBe(6);
  });

  it("stays open after an answer that it does not have, which is named", async () => {
    const { ana } = await open();
    await ana.move("Knight", [1, 0]);
    await expect(ana.answer("flee")).rejects.toThrow('"flee" is not an answer');
    expect(ana.api.questions()).toHaveLength(1);
  });

  it("at a turn's end is about the terrain as it lay then, although the round has taken it since", async () => {
    const { gm, ana, fight, place, run } = await open();
    const combat = await fight("Knight");
    await place("forge:burning", [[0, 0]], { rounds: 0 });
    await run(combat.nextTurn());
    expect(gm.sheet("Knight").terrain).toEqual([]);
    await ana.answer("pay");
    expect(gm.sheet("Knight").poise).toBe(6);
  });
});
