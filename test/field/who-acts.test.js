import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

// Each test is a kind of fault that users of similar modules have reported. The no-GM reports are in test/writer/.

describe.each([13, 14])("who acts on V%i", (core) => {
  async function lavaFor(options) {
    const table = await openWorld({ core, players: ["ana"], ...options });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.place("forge:lava", [[1, 0]]);
    return table;
  }

  function expectOnce(seat) {
    expect(seat.sheet("Knight")).toMatchObject({ stress: 5, statuses: ["burning"] });
    expect(seat.token("Knight").actor.effects.size).toBe(1);
    expect(seat.cards().filter((card) => card.includes("Knight"))).toHaveLength(1);
  }

  it("two GMs give one effect and one card", async () => {
    const { ana } = await lavaFor({ gms: ["second"] });
    await ana.move("Knight", [1, 0]);
    expectOnce(ana);
  });

  it("one GM's two tabs give one effect, whichever of them moves", async () => {
    const { join } = await lavaFor();
    const tab = await join("gm");
    await tab.move("Knight", [1, 0]);
    expectOnce(tab);
  });

  it("two tabs that open in the same instant elect one writer", async () => {
    const { gm, ana, world } = await lavaFor();
    gm.client.close();
    await Promise.all([world.join("gm"), world.join("gm")]);
    await world.advance(3000);
    await ana.move("Knight", [1, 0]);
    expectOnce(ana);
  });

  it("five clients give one outcome", async () => {
    const { ana, cy } = await lavaFor({ gms: ["second"], players: ["ana", "bo", "cy"] });
    await ana.move("Knight", [1, 0]);
    expectOnce(cy);
  });

  it("a GM who views another scene gives the same result", async () => {
    const { gm, ana, run } = await lavaFor();
    const elsewhere = await run(gm.globals.Scene.create({ name: "Elsewhere" }));
    await run(elsewhere.view());
    expect(gm.token("Knight").object).toBeFalsy();
    await ana.move("Knight", [1, 0]);
    expectOnce(ana);
  });

  it("a GM with no canvas gives the same result", async () => {
    const { gm, ana, join } = await lavaFor();
    gm.client.close();
    await join("gm", { canvas: false });
    await ana.move("Knight", [1, 0]);
    expectOnce(ana);
  });

  it.each([true, false])("a player who loads a scene writes nothing (GM online: %s)", async (online) => {
    const { gm, world, join, addToken, fight } = await lavaFor();
    await addToken("Mage", [1, 0], { owner: "ana" });
    await fight("Mage");
    if (!online) gm.client.close();
    await world.advance(3000);
    world.server.log.length = 0;
    await join("ana");
    expect(world.server.log).toEqual([]);
  });

  it.each(["gm", "ana"])("a token that falls stops there when %s moves it", async (mover) => {
    const table = await lavaFor();
    await table.place("forge:spiked", [
      [0, 1],
      [0, 2],
    ]);
    await table.run(table.gm.api.set(table.gm.token("Knight"), { values: { "forge:momentum": 1 } }));
    await table[mover].move("Knight", [0, 5]);
    await table[mover].answer("momentum");
    expect(table.gm.sheet("Knight").at).toEqual([0, 1]);
  });

  it("the first entry after a reload stops the token like any other", async () => {
    const { ana, world, place } = await lavaFor();
    await place("forge:icy", [[0, 2]]);
    const { game } = await world.reload(ana.client);
    void game.scenes.active.tokens.getName("Knight").move({ x: 0, y: 500 });
    await world.settle();
    expect(game.scenes.active.tokens.getName("Knight")._source.y).toBe(200);
    expect(game.modules.get("living-terrain").api.questions()).toHaveLength(1);
  });

  it("a GM who repositions a token sets nothing off, and is never refused", async () => {
    const { gm, run } = await lavaFor();
    await run(gm.api.give(gm.token("Knight"), "forge:restrained"));
    await run(gm.game.user.setFlag("living-terrain", "repositioning", true));
    await gm.move("Knight", [1, 0]);
    expect(gm.sheet("Knight")).toMatchObject({ at: [1, 0], stress: 0, statuses: ["restrained"] });
  });

  it("paused automation sets nothing off, and does not catch up afterwards", async () => {
    const { gm, ana, run, fight } = await lavaFor();
    const combat = await fight("Knight");
    await run(gm.game.settings.set("living-terrain", "paused", true));
    await ana.move("Knight", [1, 0]);
    await run(combat.nextTurn());
    await run(gm.game.settings.set("living-terrain", "paused", false));
    expect(gm.sheet("Knight")).toMatchObject({ at: [1, 0], stress: 0, statuses: [] });
  });
});
