import { describe, expect, it } from "vitest";
import { openParty, stress } from "./party.js";

describe.each([13, 14])("turns while the writer changes on V%i", (core) => {
  it.each(["User", "Actor", "ChatMessage"].flatMap((type) => [500, 1500, 8000].map((delay) => [type, delay])))(
    "are played once if a GM returns while a deputy's %s write takes %i ms",
    async (slow, delay) => {
      const { gm, ana, addToken, place, fight, leave, join, world } = await openParty({ core });
      await addToken("Squire", [3, 3], { owner: "ana" });
      await place("forge:corrosive", [[0, 0]], { permanent: true });
      await world.run(gm.api.give(gm.token("Squire"), "forge:burning"));
      await fight("Knight", "Squire", "Ogre");
      await leave();
      const cards = ana.cards().length;
      let writes = 0;
      world.server.intercept = ({ type }, client) => client === ana.client && type === slow && !writes++ && { delay };
      void ana.combat.nextTurn();
      await world.advance(50);
      const back = await join("gm");
      await world.advance(30_000);
      const changes = back
        .cards()
        .slice(cards)
        .join()
        .match(/(Stress|Poise) \d+ →/g);
      expect([changes.sort(), back.sheet("Knight").stress, back.notices]).toEqual([
        ["Poise 10 →", "Stress 0 →"],
        1,
        [],
      ]);
    },
  );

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

  it("are not played again after they were undone", async () => {
    const { second } = await missing(
      ({ second }) => void second.api.give(second.token("Ogre"), "forge:wet"),
      async ({ gm, turns, run }) => {
        await turns(1, gm);
        await run(gm.combat.previousTurn());
        await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
      },
    );
    expect([stress(second), second.sheet("Ogre").statuses]).toEqual([[0, 0, 0], ["wet"]]);
  });
});
