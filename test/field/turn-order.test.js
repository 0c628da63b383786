import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const NAMES = ["Source", "Bearer", "Other"];
const ORDERS = NAMES.flatMap((a) => NAMES.flatMap((b) => NAMES.map((c) => [a, b, c]))).filter(
  (order) => new Set(order).size === 3,
);

describe.each([13, 14])("Onslaught on V%i goes at the start of its bearer's turn, and no sooner,", (core) => {
  /** Plays up to the Source's turn, in which it attacks the Bearer. */
  async function attack(order) {
    const table = await openWorld({ core, settings: { "living-terrain.rulesets": ["exalted"] } });
    const { gm, run } = table;
    for (const [column, name] of NAMES.entries()) await table.addToken(name, [column, 0]);
    const combat = await table.fight(...order);
    const acting = () => combat.combatant.token.name;
    while (acting() !== "Source") await run(combat.nextTurn());
    const blow = { skill: "melee", kinds: ["attack"], hit: false };
    await run(gm.api.resolve(gm.token("Source"), "exalted", blow, gm.token("Bearer")));

    async function expectToLastUntilItsTurn() {
      do {
        expect(gm.sheet("Bearer")).toMatchObject({ onslaught: 1, statuses: ["onslaught"] });
        await run(combat.nextTurn());
      } while (acting() !== "Bearer");
      expect(gm.sheet("Bearer")).toMatchObject({ onslaught: 0, statuses: [] });
    }
    return { ...table, combat, expectToLastUntilItsTurn };
  }

  it.each(ORDERS)("in the order %s, %s, %s", async (...order) => {
    await (await attack(order)).expectToLastUntilItsTurn();
  });

  it.each(ORDERS)("when the order %s, %s, %s is changed after the attack", async (...order) => {
    const { gm, combat, run, expectToLastUntilItsTurn } = await attack(order);
    // The Bearer and the Other change places, so one of them may have a second turn or none in this round.
    const [bearer, other] = ["Bearer", "Other"].map((name) => gm.token(name).combatant);
    const swapped = [
      { _id: bearer.id, initiative: other.initiative },
      { _id: other.id, initiative: bearer.initiative },
    ];
    const hadItsTurn = order.indexOf("Bearer") < order.indexOf("Source");
    await run(combat.updateEmbeddedDocuments("Combatant", swapped));
    // A turn that has been played is not played again in its round, wherever the tracker puts it.
    while (hadItsTurn && combat.round === 1 && combat.turn < 2) await run(combat.nextTurn());
    await expectToLastUntilItsTurn();
  });
});
