import { describe, expect, it } from "vitest";
import { openWorld, SIZE } from "../world.js";

const row = (from, to, at = 0) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, at]);
const spent = (token) => token.movementHistory.reduce((sum, { cost }) => sum + cost, 0);
const pools = ({ poise, momentum, focus }) => poise + momentum + focus;

describe.each([13, 14])("on V%i", (core) => {
  async function open(options) {
    const table = await openWorld({ core, players: ["ana"], ...options });
    const token = await table.addToken("Scout", [0, 0], { owner: "ana" });
    const { gm, world } = table;
    /** Moves the Scout, and gives each question this answer or its default. Resolves to the number of questions. */
    async function go([x, y], waypoint, options = {}) {
      void token.move(
        { x: Math.round(x * SIZE), y: Math.round(y * SIZE), ...waypoint },
        { method: "dragging", ...options },
      );
      await world.settle();
      let asked = 0;
      for (; gm.api.questions().length > 0; asked++) await gm.answer(options.answer ?? gm.api.questions()[0].fallback);
      return asked;
    }
    return { ...table, token, go, sheet: () => gm.sheet("Scout") };
  }

  it.each(["jump", "burrow"])(
    "a %s passes ground terrain at no extra cost, and enters where it ends",
    async (action) => {
      const { place, go, sheet, fight, token } = await open();
      await fight("Scout");
      await go([0, 3], { action });
      const plain = spent(token);
      await place("forge:lava", row(1, 3, 3));
      await go([4, 3], { action });
      expect(sheet()).toMatchObject({ stress: 0, statuses: [] });
      await go([2, 3], { action });
      expect([sheet(), spent(token)]).toMatchObject([{ stress: 5, statuses: ["burning"] }, plain * 3]);
    },
  );

  it("a jump goes through a cloud, and a burrow does not", async () => {
    const { place, go } = await open();
    await place("forge:toxic-cloud", [[2, 0]]);
    expect([await go([4, 0], { action: "burrow" }), await go([0, 0], { action: "jump" })]).toEqual([0, 1]);
  });

  it("a jump that is asked something in mid-air has not landed there", async () => {
    const { place, go, sheet } = await open();
    await place("forge:toxic-cloud", [[2, 0]]);
    await place("forge:lava", [[2, 0]]);
    expect([await go([4, 0], { action: "jump" }), sheet()]).toMatchObject([1, { at: [4, 0], stress: 0 }]);
  });

  it("a burrow that ends below the floor enters nothing", async () => {
    const { place, go, sheet } = await open();
    await place("forge:lava", [[2, 0]]);
    await go([2, 0], { action: "burrow", elevation: -2 });
    expect(sheet().stress).toBe(0);
  });

  it("a flyer enters ground terrain only by coming down to it", async () => {
    const { place, go, sheet } = await open();
    await place("forge:lava", row(1, 4));
    await go([2, 0], { action: "fly" });
    await go([3, 0], { action: "fly", elevation: 2 });
    expect(sheet().stress).toBe(0);
    await go([4, 0], { action: "fly", elevation: 0 });
    expect(sheet().stress).toBe(5);
  });

  it.each(["FLY", "HOVER"])("a token with the status %s is above the ground, whatever its action", async (kind) => {
    const { gm, place, go, sheet, token, run } = await open();
    await place("forge:lava", row(1, 2));
    const statuses = [gm.globals.CONFIG.specialStatusEffects[kind]];
    await run(token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: kind, statuses }]));
    await go([2, 0], { action: "walk" });
    expect(sheet()).toMatchObject({ stress: 0, terrain: [] });
  });

  it.each([
    ["a teleporter", "api", 5],
    ["a GM's drag", "dragging", 0],
    ["a paste", "paste", 0],
  ])("a token that %s displaces into lava", async (_, method, stress) => {
    const { place, go, sheet } = await open();
    await place("forge:lava", [
      [3, 0],
      [9, 0],
    ]);
    await go([9, 0], { action: "displace" }, { method });
    expect(sheet()).toMatchObject({ stress, terrain: ["lava"] });
  });

  it("a status refuses a token's own move, and not a move that carries it", async () => {
    const { gm, place, go, sheet, token, run } = await open();
    await place("forge:corrosive", [[1, 0]]);
    await run(gm.api.give(token, "forge:restrained"));
    await go([3, 0]);
    expect(sheet().at).toEqual([0, 0]);
    await go([3, 0], {}, { method: "api" });
    expect(sheet()).toMatchObject({ at: [3, 0], stress: 1 });
  });

  it.each([1, 3, 16, 25])(
    "without a grid, a way into, over and out of spikes costs the same in %i moves",
    async (moves) => {
      const { gm, go, sheet, fight, run, token } = await open({ scene: { grid: { type: 0 } } });
      const shapes = [{ type: "rectangle", x: 170, y: 0, width: 350, height: 500 }];
      await run(gm.api.place(gm.scene, "forge:spiked", { shapes }));
      await fight("Scout");
      for (let move = 1; move <= moves; move++) await go([(7 * move) / moves, 0]);
      // The token's base touches the spikes for four and a half paces.
      expect(30 - pools(sheet())).toBe(4);
      expect(spent(token)).toBeCloseTo(11.5, 1);
    },
  );

  describe("keyboard steps", () => {
    const key = { method: "keyboard", answer: "poise" };

    it("are one move, with one question and one card, however long the question takes", async () => {
      const { gm, place, go, sheet, token, world, run } = await open();
      await place("forge:spiked", row(1, 4));
      const before = gm.cards().length;
      void token.move({ x: 100, y: 0 }, key);
      await world.advance(10_000);
      await gm.answer("poise");
      for (const x of [2, 3, 4]) {
        await world.advance(1500);
        expect(await go([x, 0], {}, key)).toBe(0);
      }
      expect([sheet().poise, gm.cards().length - before]).toEqual([6, 1]);
      await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
      expect(sheet()).toMatchObject({ poise: 10, at: [0, 0] });
    });

    it("are two moves when they are two seconds apart", async () => {
      const { place, go, world } = await open();
      await place("forge:spiked", row(1, 2));
      await go([1, 0], {}, key);
      await world.advance(2000);
      expect(await go([2, 0], {}, key)).toBe(1);
    });

    it("lose only the last to Ctrl+Z", async () => {
      const { gm, place, go, sheet } = await open();
      await place("forge:spiked", row(1, 3));
      for (const x of [1, 2, 3]) await go([x, 0], {}, key);
      await go([2, 0], { action: "displace" }, { method: "undo" });
      expect([sheet().poise, gm.cards().at(-1)]).toEqual([8, expect.not.stringContaining("Undone")]);
    });

    it("take a knocked-down token no further than one move does", async () => {
      const { gm, go, sheet, token, run } = await open();
      await run(gm.api.give(token, "forge:knocked-down"));
      for (const x of [1, 2]) await go([x, 0], {}, key);
      expect(sheet().at).toEqual([1, 0]);
    });
  });

  it("Undo after a later plain move takes back the rest, and leaves the token where it is", async () => {
    const { gm, place, go, sheet, run } = await open();
    await place("forge:lava", [[1, 0]]);
    await go([2, 0]);
    await go([5, 5]);
    expect(await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id))).toEqual({ refused: false });
    expect(sheet()).toMatchObject({ at: [5, 5], stress: 0, statuses: [] });
  });

  it("Undo gives back the movement, and leaves a token that has since walked back along its path", async () => {
    const { gm, place, go, sheet, run, fight, token } = await open();
    await place("forge:burning", [[2, 0]], { permanent: true });
    await fight("Scout");
    const undo = () =>
      run(gm.api.undo(gm.scene, gm.api.history(gm.scene).find(({ type, undone }) => type === "move" && !undone).id));
    await go([4, 0]);
    await undo();
    expect([sheet().at, spent(token)]).toEqual([[0, 0], 0]);
    await go([4, 0]);
    await go([2, 0]);
    await undo();
    expect(sheet()).toMatchObject({ at: [2, 0], poise: 10 });
  });

  it("Undo is not kept from a move by a status that holds while inside", async () => {
    const { gm, place, go, sheet, run, token } = await open({
      settings: { "living-terrain.rulesets": ["realms", "forge"] },
    });
    await run(gm.api.set(token, { traits: { "realms:immune-lava": true } }));
    await place("realms:lava", [[0, 0]]);
    await place("forge:corrosive", [[1, 0]]);
    await go([1, 0]);
    const { id } = gm.api.history(gm.scene).at(-1);
    await go([0, 0]);
    expect(await run(gm.api.undo(gm.scene, id))).toEqual({ refused: false });
    expect([sheet(), token.actor.effects.size]).toMatchObject([{ stress: 0, statuses: ["wading"] }, 1]);
  });

  it("Undo of a shove leaves a token that has walked on where it is", async () => {
    const { gm, place, go, sheet, run, token } = await open();
    await place("forge:corrosive", [[1, 0]]);
    await run(gm.api.shove(token, 90, 2));
    await go([5, 5]);
    await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
    expect(sheet()).toMatchObject({ at: [5, 5], stress: 0 });
  });
});
