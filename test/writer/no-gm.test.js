import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";
import { keptBy } from "./party.js";

const kinds = (seat) => seat.api.terrain(seat.scene).map(({ terrain }) => terrain);

describe.each([13, 14])("with no GM online on V%i", (core) => {
  async function open() {
    const table = await openWorld({ core, players: ["ana", "bo"] });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.addToken("Mage", [0, 5], { owner: "bo" });
    await table.addToken("Ogre", [9, 9]);
    const leave = async () => {
      table.gm.client.close();
      await table.world.advance(2000);
    };
    return { ...table, leave };
  }

  it("a player's own token still gets its effects and its question, once", async () => {
    const { ana, bo, place, leave, join } = await open();
    await place("forge:corrosive", [[1, 0]]);
    await place("forge:burning", [[2, 0]]);
    await leave();
    await ana.move("Knight", [3, 0]);
    expect(ana.sheet("Knight").at).toEqual([2, 0]);
    expect(bo.api.questions()).toEqual([]);
    await ana.answer("pay");
    expect(bo.sheet("Knight")).toMatchObject({ at: [3, 0], stress: 1, poise: 6 });

    const gm = await join("gm");
    expect(gm.sheet("Knight")).toMatchObject({ stress: 1, poise: 6 });
    expect(keptBy(ana)).toEqual([]);
  });

  it("two tabs of one player apply an effect once", async () => {
    const { ana, place, leave, join } = await open();
    await place("forge:lava", [[1, 0]]);
    const second = await join("ana");
    await leave();
    await ana.move("Knight", [1, 0]);
    await second.move("Knight", [2, 0]);
    await second.move("Knight", [1, 0]);
    expect(ana.sheet("Knight")).toMatchObject({ stress: 10, statuses: ["burning"] });
  });

  it("a change to the terrain says that it waits, and is made once when a GM returns", async () => {
    const { ana, gm, place, leave, join, run, world } = await open();
    await place("forge:oily", [
      [1, 0],
      [1, 1],
    ]);
    await run(gm.api.give(gm.token("Knight"), "forge:burning"));
    await leave();
    await ana.move("Knight", [1, 0]);
    expect(kinds(ana)).toEqual(["forge:oily"]);
    expect(ana.cards().at(-1)).toContain("wait for one");

    const back = await join("gm");
    expect(kinds(back)).toEqual(["forge:burning"]);
    expect(back.cards().at(-1)).toContain("A GM is back");
    await run(back.api.place(back.scene, "forge:oily", spaces([1, 0]), {}, { quiet: true }));
    await world.reload(back.client);
    await world.advance(3000);
    expect(kinds(ana).sort()).toEqual(["forge:burning", "forge:oily"]);
  });

  it("a GM can undo what happened meanwhile", async () => {
    const { ana, place, leave, join, run } = await open();
    await place("forge:lava", [[1, 0]]);
    await leave();
    await ana.move("Knight", [1, 0]);
    const gm = await join("gm");
    await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
    expect(ana.sheet("Knight")).toMatchObject({ at: [0, 0], stress: 0, statuses: [] });
  });

  it("turns are played for players' tokens at once, and for the others on a GM's return", async () => {
    const table = await open();
    const { ana, bo, gm, place, leave, join, run, fight } = table;
    await place("forge:corrosive", [
      [0, 0],
      [0, 5],
    ]);
    await fight("Knight", "Mage", "Ogre");
    for (const name of ["Mage", "Ogre"]) await run(gm.api.give(gm.token(name), "forge:bleeding"));
    await leave();
    table.loadDice(bo, [2, 4]);
    await run(ana.combat.nextTurn());
    await run(bo.combat.nextTurn());
    expect([ana.sheet("Knight").stress, ana.sheet("Mage").stress, ana.sheet("Mage").poise]).toEqual([1, 1, 8]);
    expect(ana.sheet("Ogre").poise).toBe(10);

    const back = await join("gm");
    expect([back.sheet("Knight").stress, back.sheet("Mage").stress, back.sheet("Mage").poise]).toEqual([1, 1, 8]);
    expect(back.sheet("Ogre").poise).toBeLessThan(10);
  });

  it("a question that is open when a GM returns can still be answered, and the move goes on", async () => {
    const { ana, place, leave, join } = await open();
    await place("forge:icy", [[1, 0]]);
    await leave();
    await ana.move("Knight", [3, 0]);
    const gm = await join("gm");
    expect([ana.api.questions().length, gm.api.questions().length]).toEqual([1, 1]);
    await gm.answer("suffer");
    expect(ana.sheet("Knight")).toMatchObject({ at: [3, 0], statuses: ["unbalanced"] });
  });

  it("an answer to a question that a GM left open says that it waits, and counts on their return", async () => {
    const { ana, place, leave, join, world } = await open();
    await place("forge:icy", [[1, 0]]);
    await ana.move("Knight", [3, 0]);
    await leave();
    const answered = ana.api.answer(ana.api.questions()[0].id, "pay");
    await world.settle();
    expect(ana.notices.at(-1)).toContain("No GM is online");
    await join("gm");
    await answered;
    expect(ana.sheet("Knight")).toMatchObject({ at: [3, 0], poise: 6 });
  });

  describe("a player's skill or shove", () => {
    async function withSkills(leave) {
      const table = await open();
      await table.run(table.gm.game.settings.set("living-terrain", "player-skills", leave));
      await table.place("forge:oily", [[4, 4]]);
      await table.leave();
      return { ...table, ignite: () => table.ana.api.skill(table.ana.scene, "forge:fire", spaces([4, 4])) };
    }

    it("says that it waits, and is played once when a GM returns", async () => {
      const { ana, join, world, ignite } = await withSkills("allow");
      const asked = [ignite(), ana.api.shove(ana.token("Ogre"), 90, 2)];
      await world.advance(120_000);
      expect(ana.notices).toEqual(Array(2).fill(expect.stringContaining("No GM is online")));
      expect([kinds(ana), ana.sheet("Ogre").at]).toEqual([["forge:oily"], [9, 9]]);

      const gm = await join("gm");
      expect(await Promise.all(asked)).toMatchObject([{ refused: false }, { refused: false }]);
      await world.reload(gm.client);
      await world.advance(20_000);
      expect([kinds(ana), ana.sheet("Ogre").at]).toEqual([["forge:burning"], [11, 9]]);
    });

    it("is kept although the player has left, and still needs the leave that the setting asks for", async () => {
      const { ana, join, world, ignite } = await withSkills("confirm");
      void ignite();
      await world.settle();
      ana.client.close();
      const gm = await join("gm");
      expect(kinds(gm)).toEqual(["forge:oily"]);
      await gm.answer("allow");
      expect(kinds(gm)).toEqual(["forge:burning"]);
    });

    it("is refused at once where skills are forbidden, and by the GM if the player's flags claim one", async () => {
      const { ana, join, run, ignite } = await withSkills("forbid");
      await expect(run(ignite())).rejects.toThrow("not allowed players");
      const [id, event] = ["a".repeat(16), { type: "shove", token: ana.token("Ogre").id, bearing: 90, paces: 2 }];
      const ledger = { [id]: JSON.stringify({ id, group: id, scene: ana.scene.id, order: 1, state: "queued", event }) };
      await run(ana.game.user.update({ [`flags.living-terrain.deputed.${ana.scene.id}`]: { ledger } }));
      const gm = await join("gm");
      expect(gm.sheet("Ogre").at).toEqual([9, 9]);
      expect(gm.notices.join()).toMatch(/ana asked for.*not allowed players/);
    });

    it("is refused once 20 are waiting", async () => {
      const { run, ignite } = await withSkills("allow");
      for (let count = 0; count < 20; count++) void ignite();
      await expect(run(ignite())).rejects.toThrow("already have 20 things waiting");
    });
  });

  it("moves made while the only GM reloads get their effects, once and in order", async () => {
    const { ana, gm, place, world } = await open();
    await place("forge:lava", [[1, 0]]);
    await place("forge:corrosive", [[3, 0]]);
    gm.client.close({ pagehide: false });
    await ana.move("Knight", [1, 0]);
    await ana.move("Knight", [4, 0]);
    await world.join("gm");
    await world.advance(30_000);
    expect(ana.sheet("Knight")).toMatchObject({ at: [4, 0], stress: 6, statuses: ["burning"] });
    expect(ana.cards().filter((card) => card.includes("Knight moves"))).toEqual([
      expect.stringContaining("Lava"),
      expect.stringContaining("Corrosive"),
    ]);
  });

  it("a player's token that a GM moved just before crashing gets its effects, once", async () => {
    const { ana, gm, place, join, world } = await open();
    await place("forge:lava", [[1, 0]]);
    world.server.intercept = ({ kind, type }) => {
      if (kind === "write" && type === "Token") gm.client.close({ pagehide: false });
    };
    await gm.move("Knight", [1, 0]);
    world.server.intercept = undefined;
    await world.advance(3000);
    expect(ana.sheet("Knight")).toMatchObject({ at: [1, 0], stress: 5, statuses: ["burning"] });
    expect((await join("gm")).sheet("Knight").stress).toBe(5);
  });

  it("a GM who has been there for a minute believes no move in a player's flags", async () => {
    const { ana, gm, place, run, world } = await open();
    await place("forge:lava", [[1, 0]]);
    const claim = (id) => {
      const from = { x: 0, y: 0, elevation: 0, level: ana.token("Knight")._source.level ?? null };
      const steps = [{ ...from, x: 100, paces: 1, flying: false, teleport: false }];
      const event = { type: "move", token: ana.token("Knight").id, journey: id, from, steps, cleared: false };
      const ledger = { [id]: JSON.stringify({ id, group: id, scene: ana.scene.id, order: 1, state: "queued", event }) };
      return run(ana.game.user.update({ [`flags.living-terrain.deputed.${ana.scene.id}`]: { ledger } }));
    };
    await claim("a".repeat(16));
    expect(gm.sheet("Knight").stress).toBe(5);
    await world.advance(60_000);
    await claim("b".repeat(16));
    expect(gm.sheet("Knight").stress).toBe(5);
  });

  it("what a player's flags claim about other people's tokens, or about terrain, is not taken over", async () => {
    const { ana, leave, join, run } = await open();
    await leave();
    const entry = (id, event) =>
      JSON.stringify({ id, group: id, scene: ana.scene.id, order: 1, state: "queued", event });
    const ledger = {
      aaaaaaaaaaaaaaaa: entry("aaaaaaaaaaaaaaaa", {
        type: "give",
        token: ana.token("Ogre").id,
        status: "forge:defeated",
      }),
      bbbbbbbbbbbbbbbb: entry("bbbbbbbbbbbbbbbb", {
        ...{ type: "place", terrain: "forge:lava", options: {}, plane: { elevation: 0, level: null } },
        shapes: [{ type: "circle", x: 500, y: 500, radius: 200 }],
      }),
    };
    await run(ana.game.user.update({ [`flags.living-terrain.deputed.${ana.scene.id}`]: { ledger } }));
    const gm = await join("gm");
    expect([gm.sheet("Ogre").statuses, kinds(gm)]).toEqual([[], []]);
  });
});
