import { describe, expect, it } from "vitest";
import { spaces } from "../world.js";
import { kinds, openParty, stress } from "./party.js";

const ONCE = ["Poise 10 →", "Stress 0 →"];

/** With no GM, Ana's next turn change hurts both her tokens. Resolves to a reader of what the cards say of that. */
async function deputiesFight({ gm, ana, addToken, place, fight, leave, run }) {
  await addToken("Squire", [3, 3], { owner: "ana" });
  await place("forge:corrosive", [[0, 0]], { permanent: true });
  await run(gm.api.give(gm.token("Squire"), "forge:burning"));
  await fight("Knight", "Squire", "Ogre");
  await leave();
  const { length } = ana.cards();
  return (seat) =>
    seat
      .cards()
      .slice(length)
      .join()
      .match(/(Stress|Poise) \d+ →/g)
      .sort();
}

describe.each([13, 14])("turns while the writer changes on V%i", (core) => {
  it.each(["User", "Actor", "ChatMessage"].flatMap((type) => [500, 1500, 8000].map((delay) => [type, delay])))(
    "are played once if a GM returns while a deputy's %s write takes %i ms",
    async (slow, delay) => {
      const table = await openParty({ core });
      const { ana, join, world } = table;
      const changes = await deputiesFight(table);
      let writes = 0;
      world.server.intercept = ({ type }, client) => client === ana.client && type === slow && !writes++ && { delay };
      void ana.combat.nextTurn();
      await world.advance(50);
      const back = await join("gm");
      await world.advance(30_000);
      expect([changes(back), back.sheet("Knight").stress, back.notices]).toEqual([ONCE, 1, []]);
    },
  );

  it.each([0, 1, 2, 3])("are played once if that GM leaves again after write %i", async (at) => {
    const table = await openParty({ core });
    const { ana, join, world } = table;
    const changes = await deputiesFight(table);
    let [slow, writes] = [0, 0];
    world.server.intercept = ({ kind, type }, client) => {
      if (client === ana.client) return type === "User" && !slow++ && { delay: 500 };
      if (kind === "write" && client.game.user.isGM && writes++ === at) queueMicrotask(() => client.close());
    };
    void ana.combat.nextTurn();
    await world.advance(50);
    await join("gm");
    await world.advance(30_000);
    world.server.intercept = undefined;
    expect(changes(await join("gm"))).toEqual(ONCE);
  });

  it.each([0, 1, 2])("keep what they do to terrain if a GM leaves after write %i of catching up", async (at) => {
    const { gm, ana, run, fight, turns, leave, join, world } = await openParty({ core });
    await run(gm.token("Knight").update({ width: 2, height: 2 }));
    await run(gm.api.place(gm.scene, "forge:lava", spaces([0, 0]), {}, { quiet: true }));
    await run(gm.api.place(gm.scene, "forge:oily", spaces([1, 1]), {}, { quiet: true }));
    await fight("Knight", "Mage", "Ogre");
    await leave();
    await turns(1);
    while (ana.api.questions().length) await ana.answer("suffer");
    let writes = 0;
    world.server.intercept = ({ kind }, client) => {
      if (kind === "write" && client.game.user.isGM && writes++ === at) queueMicrotask(() => client.close());
    };
    await join("gm");
    await world.advance(30_000);
    const back = await join("gm");
    expect([back.sheet("Knight").stress, kinds(back).sort()]).toEqual([5, ["forge:burning", "forge:lava"]]);
  });

  it("are both played for a token with two places in the order", async () => {
    const { ana, place, fight, turns, leave, join } = await openParty({ core });
    await place("forge:corrosive", [[0, 0]], { permanent: true });
    await fight("Knight", "Mage", "Knight", "Ogre");
    await leave();
    await turns(4);
    expect([ana.sheet("Knight").stress, (await join("gm")).sheet("Knight").stress]).toEqual([2, 2]);
  });

  it("are all caught up although a late player's computer is two minutes slow", async () => {
    const { bo, leave, turns, fightInAcid, join } = await openParty({ core });
    await fightInAcid();
    await leave();
    await leave(bo);
    await turns(6);
    const { Date } = (await join("bo")).globals;
    const now = Date.now.bind(Date);
    Date.now = () => now() - 120_000;
    await turns(3);
    expect(stress(await join("gm"))).toEqual([3, 3, 3]);
  });

  /** The writer crashes in a fight, and the second GM does something before that is noticed. */
  async function missing(act, first) {
    const table = await openParty({ core, gms: ["second"] });
    await table.fightInAcid();
    await first?.(table);
    table.gm.client.close({ pagehide: false });
    await act(table);
    await table.world.advance(20_000);
    return table;
  }

  it("are not lost to Previous Turn", async () => {
    const { second, turns } = await missing(async ({ second, turns, run }) => {
      await turns(3, second);
      await run(second.combat.previousTurn());
    });
    await turns(1, second);
    expect(stress(second)).toEqual([1, 1, 1]);
  });

  it("are not lost between two moments of nobody's turn", async () => {
    const step = ({ second, run }, turn) => run(second.combat.update({ turn }));
    const { second } = await missing(
      (table) => step(table, 1).then(() => step(table, null)),
      (table) => step(table, null),
    );
    expect(stress(second)).toEqual([1, 1, 0]);
  });

  it.each([
    ["Previous Turn", (combat) => combat.previousTurn()],
    ["hand", (combat) => combat.update({ turn: 0 })],
  ])("are not played again after they were undone and the tracker put back by %s", async (_, rewind) => {
    const { second } = await missing(
      ({ second }) => void second.api.give(second.token("Ogre"), "forge:wet"),
      async ({ gm, turns, run }) => {
        await turns(1, gm);
        await run(rewind(gm.combat));
        await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
      },
    );
    expect([stress(second), second.sheet("Ogre").statuses]).toEqual([[0, 0, 0], ["wet"]]);
  });
});
