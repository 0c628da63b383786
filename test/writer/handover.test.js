import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const isEffect = ({ kind, type, action }) => kind === "write" && type === "ActiveEffect" && action === "create";

describe.each([13, 14])("the writer on V%i", (core) => {
  /** The first GM is the writer, since it keeps the role. */
  async function open() {
    const table = await openWorld({ core, gms: ["second"], players: ["ana"] });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.place("forge:lava", [[1, 0]]);
    return table;
  }
  const moveCards = (seat) => seat.cards().filter((card) => card.includes("Knight moves"));

  it.each([true, false])(
    "that closes in the middle of an event is finished for (says goodbye: %s)",
    async (pagehide) => {
      const { gm, ana, second, world } = await open();
      world.server.intercept = (message) => (isEffect(message) ? { delay: 500 } : undefined);
      await ana.move("Knight", [2, 0]);
      expect(ana.sheet("Knight").statuses).toEqual([]);
      gm.client.close({ pagehide });
      world.server.intercept = undefined;
      await world.advance(15_000);
      expect(second.sheet("Knight")).toMatchObject({ at: [2, 0], stress: 5, statuses: ["burning"] });
      expect(second.token("Knight").actor.effects.size).toBe(1);
      expect(moveCards(second)).toHaveLength(1);
    },
  );

  it("that is one of a GM's two tabs, and crashes, is replaced when work waits for it", async () => {
    const { gm, ana, second, world, join } = await open();
    second.client.close();
    const tab = await join("gm");
    gm.client.close({ pagehide: false });
    await ana.move("Knight", [1, 0]);
    await world.advance(15_000);
    expect(tab.sheet("Knight")).toMatchObject({ stress: 5, statuses: ["burning"] });
  });

  it("is told of a move by the GMs who saw it, if it joined too late to see it itself", async () => {
    const { gm, ana, second, world } = await open();
    gm.client.close({ pagehide: false });
    await ana.move("Knight", [1, 0]);
    // Ids are random, so with several newcomers one of them is elected.
    await Promise.all([1, 2, 3, 4, 5, 6].map(() => world.join("gm")));
    await world.advance(20_000);
    expect(second.sheet("Knight").stress).toBe(5);
  });

  it("is replaced although the next in line has no work of its own to miss it by", async () => {
    const { gm, second, world } = await open();
    // Ids are random, so with several newcomers one of them is next in line.
    await Promise.all([1, 2, 3, 4, 5, 6].map(() => world.join("gm")));
    await world.advance(2000);
    gm.client.close({ pagehide: false });
    const given = second.api.give(second.token("Knight"), "forge:wet");
    await world.advance(30_000);
    expect(await world.run(given)).toEqual({ refused: false });
  });

  it("reports a failed write, and leaves nothing half done", async () => {
    const { gm, ana, world } = await open();
    world.server.intercept = ({ kind, type }) =>
      kind === "write" && type === "Actor" ? { fail: "disk full" } : undefined;
    await ana.move("Knight", [1, 0]);
    expect(gm.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    expect(gm.notices.join()).toContain("disk full");
    expect(moveCards(gm)).toEqual([]);
    expect(world.errors.splice(0).map(String).join()).toContain("disk full");
  });

  it("changes nothing if it cannot store the event first", async () => {
    const { gm, ana, world } = await open();
    world.server.intercept = ({ kind, type }) =>
      kind === "write" && type === "Scene" ? { fail: "disk full" } : undefined;
    await ana.move("Knight", [1, 0]);
    expect(gm.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    expect(world.errors.splice(0).map(String).join()).toContain("disk full");
  });

  it("does a request once although it is sent again to the next writer", async () => {
    const { gm, ana, world } = await open();
    let dropped = 0;
    world.server.intercept = ({ kind, payload }) =>
      kind === "socket" && payload.type === "report" && dropped++ === 0 ? { fail: "lost" } : undefined;
    const given = ana.api.give(ana.token("Knight"), "forge:bleeding");
    await world.settle();
    gm.client.close();
    await world.advance(2000);
    expect(await given).toEqual({ refused: false });
    expect(dropped).toBeGreaterThan(1);
    expect(ana.cards().filter((card) => card.includes("Bleeding"))).toHaveLength(1);
  });

  it("is sent a lost request again when its sender reconnects", async () => {
    const { ana, world } = await open();
    world.server.intercept = ({ kind }) => kind === "socket" && { fail: "offline" };
    const given = ana.api.give(ana.token("Knight"), "forge:bleeding");
    await world.advance(1000);
    world.server.intercept = undefined;
    for (const listener of ana.client.socketListeners.get("connect")) listener();
    expect(await world.run(given)).toEqual({ refused: false });
  });

  it("that crashed some turns before it was missed costs nobody a turn", async () => {
    const { gm, ana, second, world, addToken, place, fight, run } = await open();
    await addToken("Mage", [0, 1]);
    await addToken("Ogre", [0, 2]);
    await place(
      "forge:corrosive",
      [0, 1, 2].map((row) => [0, row]),
      { permanent: true },
    );
    await fight("Knight", "Mage", "Ogre");
    const tab = await world.join("gm");
    await world.advance(2000);
    gm.client.close({ pagehide: false });
    for (let turn = 0; turn < 4; turn++) await run(ana.combat.nextTurn());
    await world.advance(15_000);
    expect(["Knight", "Mage", "Ogre"].map((name) => second.sheet(name).stress)).toEqual([2, 1, 1]);
    expect(tab.notifications).toEqual([]);
  });

  it("that is the only GM's, and crashes before it stores a move, has the token taken back", async () => {
    const { gm, ana, second, world, place, join } = await open();
    await place("forge:burning", [[0, 1]]);
    second.client.close();
    const moved = ana.move("Knight", [0, 4]);
    gm.client.close({ pagehide: false });
    await moved;
    await world.advance(2000);
    await join("gm");
    expect([ana.sheet("Knight").at, ana.token("Knight").movement.state]).toEqual([[0, 0], "completed"]);
  });

  it("that reloads in the middle of a move goes on with the same move, card and Undo", async () => {
    const { gm, ana, second, place, join, run } = await open();
    await place(
      "forge:burning",
      [
        [0, 2],
        [0, 5],
      ],
      { permanent: true },
    );
    await ana.move("Knight", [0, 7]);
    for (const { client } of [gm, second]) client.close();
    const back = await join("gm");
    await ana.answer("pay");
    expect([back.sheet("Knight"), ana.api.questions()]).toMatchObject([{ at: [0, 7], poise: 6 }, []]);
    await run(back.api.undo(back.scene, back.api.history(back.scene).at(-1).id));
    expect(back.sheet("Knight")).toMatchObject({ at: [0, 0], poise: 10 });
  });

  it("that crashed unnoticed loses no combatant's leaving", async () => {
    const settings = { "living-terrain.rulesets": ["exalted"] };
    const { gm, second, addToken, fight, run, world } = await openWorld({ core, gms: ["second"], settings });
    const [, foe] = [await addToken("Ana", [0, 0]), await addToken("Foe", [1, 0])];
    await fight("Ana", "Foe");
    await run(gm.api.give(foe, "exalted:onslaught"));
    gm.client.close({ pagehide: false });
    await run(second.token("Foe").combatant.delete());
    await world.advance(15_000);
    expect(second.sheet("Foe").statuses).toEqual([]);
  });

  it("plans an event again if its value is changed by hand while it is being stored", async () => {
    const { gm, ana, world, run } = await open();
    world.server.intercept = ({ type }) => type === "Scene" && { delay: 500 };
    await ana.move("Knight", [1, 0]);
    await run(ana.token("Knight").actor.update({ "flags.living-terrain.values.forge:stress": 2 }));
    await world.advance(3000);
    expect([gm.sheet("Knight").stress, moveCards(gm)]).toEqual([7, [expect.stringContaining("2 → 7")]]);
  });

  it("does not believe a player's move that claims to be its own", async () => {
    const { gm, ana } = await open();
    await ana.move("Knight", [2, 0], { livingTerrain: { written: true } });
    expect(gm.sheet("Knight").stress).toBe(5);
  });

  it("fails an event whose question cannot be stored, and leaves no token paused", async () => {
    const { ana, place, world } = await open();
    await place("forge:burning", [[0, 1]]);
    world.server.intercept = ({ type }) => type === "Scene" && { fail: "disk full" };
    await ana.move("Knight", [0, 3]);
    expect([ana.token("Knight").movement.state, ana.notices.join()]).toEqual([
      "completed",
      expect.stringContaining("disk full"),
    ]);
    expect(world.errors.splice(0).map(String).join()).toContain("disk full");
  });
});
