import { describe, expect, it } from "vitest";
import { spaces } from "../world.js";
import { kinds, keptBy, openParty, stress } from "./party.js";

describe.each([13, 14])("a GM's long absence on V%i", (core) => {
  const open = (options) => openParty({ core, ...options });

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
    expect(keptBy(bo)).toEqual([]);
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

  it("follows each stored turn only when the last one's question is answered", async () => {
    const { gm, place, fight, leave, turns, join, run } = await open();
    await run(gm.api.set(gm.token("Ogre"), { values: { "forge:poise": 40 } }));
    await place("forge:burning", [[9, 9]], { rounds: 3 });
    await fight("Knight", "Mage", "Ogre");
    await leave();
    await turns(15);
    const back = await join("gm");
    while (back.api.questions().length) await back.answer("pay");
    expect([back.sheet("Ogre").poise, kinds(back)]).toEqual([28, []]);
  });

  it("gives no turn twice if the GM leaves again at any write of the catching up", async () => {
    for (let at = 0; at < 8; at++) {
      const { leave, turns, fightInAcid, join, world } = await open();
      await fightInAcid();
      await leave();
      await turns(7);
      let writes = 0;
      world.server.intercept = ({ kind }, client) => {
        if (kind === "write" && client.user.isGM && writes++ === at) queueMicrotask(() => client.close());
      };
      expect((await join("gm")).client.closed).toBe(true);
      await turns(2);
      expect(stress(await join("gm")), `write ${at}`).toEqual([3, 3, 3]);
    }
  });

  it("gives no turn twice if a GM came, could not clear a player's flags, played on and left", async () => {
    const { ana, leave, turns, fightInAcid, join, world } = await open();
    await fightInAcid();
    await leave();
    await turns(3);
    world.server.intercept = ({ type }, client) => type === "User" && client.user.isGM && { fail: "locked" };
    const brief = await join("gm");
    await turns(2);
    await leave(brief);
    world.server.intercept = undefined;
    await turns(2);
    expect(stress(ana)).toEqual([3, 2, 1]);
    expect(stress(await join("gm"))).toEqual([3, 2, 2]);
    expect(world.errors.splice(0).map(String).join()).toContain("locked");
  });

  it("gives no turn twice to a token whose other owner joins and takes over", async () => {
    const { gm, ana, bo, leave, turns, fightInAcid, join, run } = await open();
    await run(gm.token("Knight").actor.update({ [`ownership.${bo.game.user.id}`]: 3 }));
    await fightInAcid();
    await leave(bo);
    await leave();
    await turns(1);
    const late = await join("bo");
    await leave(ana);
    await turns(1, late);
    expect(stress(await join("gm"))).toEqual([1, 1, 0]);
  });

  it("keeps the record of a player's turn beside the GM's share of the same step", async () => {
    const { leave, turns, fightInAcid, join, run } = await open();
    await fightInAcid();
    await turns(1);
    await leave();
    await turns(1);
    const back = await join("gm");
    await run(back.api.undo(back.scene, back.api.history(back.scene).at(-1).id));
    expect(stress(back)).toEqual([1, 0, 0]);
  });

  it("keeps a skill, however many turns wait beside it", async () => {
    const { ana, place, leave, turns, fightInAcid, join, world } = await open({
      settings: { "living-terrain.player-skills": "allow" },
    });
    await place("forge:oily", [[4, 4]], { permanent: true });
    await fightInAcid();
    await leave();
    await turns(21);
    void ana.api.skill(ana.scene, "forge:fire", spaces([4, 4]));
    await world.settle();
    const back = await join("gm");
    expect([kinds(back).sort(), back.notices]).toEqual([["forge:burning", "forge:corrosive"], []]);
  });

  it("stores no more than 300 entries for a player, says so, and still plays their moves", async () => {
    const { ana, bo, sceneId, place, fight, leave, turns } = await open();
    await place("forge:corrosive", [[1, 0]], { permanent: true });
    await fight("Knight");
    await leave(bo);
    await leave();
    await turns(120);
    const { ledger } = ana.game.user._source.flags["living-terrain"].deputed[sceneId];
    expect(Object.keys(ledger).length).toBeLessThan(303);
    expect(ana.notices.filter((notice) => notice.includes("Too much"))).toHaveLength(1);
    await ana.move("Knight", [2, 0]);
    expect(ana.sheet("Knight").stress).toBe(1);
  });

  it("says that a question for the GM waits, holds nothing behind it, and pulls no token back later", async () => {
    const { ana, place, leave, join } = await open({ settings: { "living-terrain.rulesets": ["l5r", "forge"] } });
    await place("l5r:elevated", [[2, 0]], { climb: true });
    await place("forge:corrosive", [[0, 2]]);
    await leave();
    await ana.move("Knight", [3, 0]);
    expect(ana.notices).toEqual([expect.stringContaining("waits until a GM is online")]);
    await ana.move("Knight", [0, 1]);
    await ana.move("Knight", [0, 3]);
    expect(ana.sheet("Knight").stress).toBe(1);
    const back = await join("gm");
    await back.answer(back.api.questions()[0].options.at(-1).id);
    expect(back.sheet("Knight")).toMatchObject({ at: [0, 3], stress: 1 });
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
