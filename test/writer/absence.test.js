import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const kinds = (seat) => seat.api.terrain(seat.scene).map(({ terrain }) => terrain);
const stress = (seat) => ["Knight", "Mage", "Ogre"].map((name) => seat.sheet(name).stress);

describe.each([13, 14])("a GM's long absence on V%i", (core) => {
  async function open() {
    const table = await openWorld({ core, players: ["ana", "bo"] });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.addToken("Mage", [0, 5], { owner: "bo" });
    await table.addToken("Ogre", [9, 9]);
    const leave = async ({ client } = table.gm) => {
      client.close();
      await table.world.advance(2000);
    };
    const turns = async (count, seat = table.ana) => {
      for (let turn = 0; turn < count; turn++) await table.run(seat.combat.nextTurn());
    };
    /** Everyone stands in acid, which gives 1 stress at the end of each turn. */
    const fightInAcid = async () => {
      const places = ["Knight", "Mage", "Ogre"].map((name) => table.gm.sheet(name).at);
      await table.place("forge:corrosive", places, { permanent: true });
      await table.fight("Knight", "Mage", "Ogre");
    };
    return { ...table, leave, turns, fightInAcid };
  }

  it("costs nobody a turn over several rounds, and says once whose turns wait", async () => {
    const { ana, leave, turns, fightInAcid, join } = await open();
    await fightInAcid();
    await leave();
    await turns(9);
    expect(stress(ana)).toEqual([3, 3, 0]);
    expect(ana.notices.filter((notice) => notice.includes("other turns"))).toHaveLength(1);
    expect(stress(await join("gm"))).toEqual([3, 3, 3]);
  });

  it("costs a player who is away too no turn", async () => {
    const { bo, leave, turns, fightInAcid, join } = await open();
    await fightInAcid();
    await leave();
    await leave(bo);
    await turns(9);
    expect(stress(await join("gm"))).toEqual([3, 3, 3]);
  });

  it("gives no turn twice, though more has happened than a ledger keeps", async () => {
    const { ana, leave, turns, fightInAcid, join, run } = await open();
    await fightInAcid();
    await leave();
    await turns(1);
    for (let count = 0; count < 105; count++)
      await run(ana.api.set(ana.token("Knight"), { values: { "forge:momentum": (count % 2) + 1 } }));
    expect(stress(await join("gm"))).toEqual([1, 0, 0]);
  });

  it("lets terrain whose time is up hurt nobody, and takes it away on the return", async () => {
    const outcomes = [];
    for (const away of [false, true]) {
      const { gm, ana, place, fight, leave, turns, join } = await open();
      await place("forge:burning", [[0, 0]]);
      await fight("Knight", "Mage", "Ogre");
      if (away) await leave();
      for (let turn = 0; turn < 18; turn++) {
        await turns(1);
        while (ana.api.questions().length) await ana.answer("pay");
      }
      const back = away ? await join("gm") : gm;
      outcomes.push([kinds(back), back.sheet("Knight")]);
    }
    expect(outcomes[0]).toMatchObject([[], { poise: 6 }]);
    expect(outcomes[1]).toEqual(outcomes[0]);
  });

  it.each(["Scene", "User"])("is caught up once although the first write to a %s fails", async (type) => {
    const { gm, bo, place, leave, turns, fightInAcid, join, run, world } = await open();
    await place("forge:oily", [[1, 5]]);
    await run(gm.api.give(gm.token("Mage"), "forge:burning"));
    await fightInAcid();
    await leave();
    await turns(1);
    await bo.move("Mage", [1, 5]);
    let writes = 0;
    world.server.intercept = (message) => message.type === type && writes++ === 0 && { fail: "disk full" };
    const back = await join("gm");
    await world.advance(10_000);
    expect([stress(back), kinds(back).sort()]).toEqual([
      [1, 0, 0],
      ["forge:burning", "forge:corrosive"],
    ]);
    expect(bo.game.user._source.flags["living-terrain"].deputed).toBeUndefined();
    expect(back.notices.join()).toContain("disk full");
    expect(world.errors.splice(0).map(String).join()).toContain("disk full");
  });

  it.each(["ana", "gm"])("sees a player's crash at any write finished by %s, once", async (next) => {
    for (let at = 0; at < 5; at++) {
      const { ana, place, leave, join, world } = await open();
      await place("forge:lava", [[1, 0]]);
      await leave();
      let writes = 0;
      world.server.intercept = ({ kind, type }, client) => {
        if (kind === "write" && type !== "Token" && client === ana.client && writes++ === at)
          queueMicrotask(() => client.close({ pagehide: false }));
      };
      await ana.move("Knight", [1, 0]);
      expect(ana.client.closed).toBe(true);
      expect((await join(next)).sheet("Knight"), `write ${at}`).toMatchObject({ stress: 5, statuses: ["burning"] });
    }
  });

  it("keeps a Ctrl+Z of a move that a GM's client played, and says so", async () => {
    const { ana, place, leave, join } = await open();
    await place("forge:lava", [[1, 0]]);
    await ana.move("Knight", [1, 0]);
    await leave();
    await ana.move("Knight", [0, 0], { method: "undo" });
    expect(ana.notices).toEqual([expect.stringContaining("taken back when one returns")]);
    expect((await join("gm")).sheet("Knight")).toMatchObject({ at: [0, 0], stress: 0, statuses: [] });
  });

  it("tells a player nothing of secret terrain, and the GM all of it on the return", async () => {
    const { gm, ana, place, leave, join, run } = await open();
    await place("forge:oily", [[1, 0]], { secret: true });
    await run(gm.api.give(gm.token("Knight"), "forge:burning"));
    await leave();
    await ana.move("Knight", [1, 0]);
    const back = await join("gm");
    const lit = (messages) => messages.filter(({ content }) => content.includes("Oily becomes"));
    expect(lit(ana.game.messages.filter(({ visible }) => visible))).toEqual([]);
    expect(lit(back.game.messages.contents)).toHaveLength(1);
  });
});
