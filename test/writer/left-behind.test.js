import { describe, expect, it } from "vitest";
import { keptBy, kinds, openParty, stress } from "./party.js";

const UNDO = { method: "undo" };

describe.each([13, 14])("what the only GM leaves behind on V%i", (core) => {
  const open = () => openParty({ core });

  /** The GM's client crashes just after its write of that number. */
  function crashAt({ gm, world }, at) {
    let writes = 0;
    world.server.intercept = ({ kind }, client) => {
      if (kind === "write" && client === gm.client && writes++ === at)
        queueMicrotask(() => client.close({ pagehide: false }));
    };
  }

  it.each([0, 1, 2, 3])("as a move half done at write %i is finished at once, and never again", async (at) => {
    const table = await open();
    const { ana, place, join, run, world } = table;
    await place("forge:lava", [[1, 0]]);
    await place("forge:corrosive", [[3, 0]]);
    crashAt(table, at);
    await ana.move("Knight", [2, 0]);
    await world.advance(2000);
    expect(ana.sheet("Knight")).toMatchObject({ at: [2, 0], stress: 5, statuses: ["burning"] });
    await ana.move("Knight", [4, 0]);
    await run(ana.api.take(ana.token("Knight"), "forge:burning"));
    expect((await join("gm")).sheet("Knight")).toMatchObject({ stress: 6, statuses: [] });
  });

  it.each([0, 1, 2, 3])("as an undo half done at write %i is finished at once, and never again", async (at) => {
    const table = await open();
    const { gm, ana, place, join, world } = table;
    await place("forge:lava", [[1, 0]]);
    await ana.move("Knight", [2, 0]);
    crashAt(table, at);
    void gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id);
    await world.advance(20_000);
    expect(ana.sheet("Knight")).toMatchObject({ at: [0, 0], stress: 0, statuses: [] });
    await ana.move("Knight", [2, 0]);
    expect((await join("gm")).sheet("Knight")).toMatchObject({ at: [2, 0], stress: 5, statuses: ["burning"] });
  });

  it("as a player's turn that was next in line is played at once, and never again", async () => {
    const table = await open();
    const { gm, ana, fightInAcid, turns, join, leave, run, world } = table;
    await fightInAcid();
    await turns(2, gm);
    await run(gm.api.give(gm.token("Knight"), "forge:burning"));
    crashAt(table, 0);
    await turns(1);
    await world.advance(20_000);
    const { poise } = ana.sheet("Knight");
    expect(poise).toBeLessThan(10);
    await leave(ana);
    await join("ana");
    const back = await join("gm");
    expect([back.sheet("Knight").poise, stress(back)]).toEqual([poise, [1, 1, 1]]);
  });

  it.each([
    ["through", [2, 2]],
    ["past", [7, 7]],
  ])("as a move that goes on %s lava is taken back whole", async (_, lava) => {
    const { gm, ana, place, join, world } = await open();
    await place("forge:corrosive", [[1, 0]]);
    await place("forge:lava", [lava]);
    world.server.intercept = ({ type }, client) => {
      if (type === "ChatMessage" && client === gm.client) queueMicrotask(() => client.close());
    };
    const way = [
      { x: 200, y: 0, checkpoint: true },
      { x: 200, y: 300 },
    ];
    void ana.token("Knight").move(way, { method: "dragging" });
    await world.advance(20_000);
    expect(ana.sheet("Knight").stress).toBeGreaterThan(0);
    await ana.move("Knight", [0, 0], UNDO);
    expect(ana.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    const back = await join("gm");
    expect(back.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    expect(back.cards().filter((card) => /moves/.test(card) && !card.includes("Undone"))).toEqual([]);
    expect(back.notices).toEqual([]);
  });

  it.each([0, 1, 2])("burns no oil for a move that a deputy was taking back at write %i", async (at) => {
    const { ana, place, leave, join, world } = await open();
    await place("forge:lava", [[1, 0]]);
    await place("forge:oily", [[2, 0]]);
    await leave();
    await ana.move("Knight", [2, 0]);
    let writes = 0;
    world.server.intercept = ({ kind, type }, client) => {
      if (kind === "write" && type !== "Token" && client === ana.client && writes++ === at)
        queueMicrotask(() => client.close({ pagehide: false }));
    };
    await ana.move("Knight", [0, 0], UNDO);
    const back = await join("gm");
    expect([kinds(back).sort(), back.sheet("Knight").stress]).toEqual([["forge:lava", "forge:oily"], 0]);
  });

  it("as moves that its owner hands over one after another loses none of them", async () => {
    const { gm, ana, place, join, world } = await open();
    await place("forge:corrosive", [[1, 0]]);
    gm.client.close({ pagehide: false });
    for (let move = 1; move <= 8; move++) {
      void ana.token("Knight").move({ x: move % 2 ? 200 : 0 }, { method: "dragging" });
      await world.advance(10);
    }
    const back = await join("gm");
    await world.advance(30_000);
    expect([back.sheet("Knight").stress, keptBy(ana)]).toEqual([8, []]);
  });

  it("as a handed-over move that it took over but did not clear away is played once", async () => {
    const { gm, ana, place, join, world } = await open();
    await place("forge:corrosive", [[1, 0]]);
    gm.client.close({ pagehide: false });
    void ana.token("Knight").move({ x: 200 }, { method: "dragging" });
    await world.advance(10);
    world.server.intercept = ({ type, updates }, client) => {
      if (type === "Scene" && JSON.stringify(updates).includes("queued")) queueMicrotask(() => client.close());
    };
    const { client } = await join("gm");
    await world.advance(30_000);
    world.server.intercept = undefined;
    expect([client.closed, (await join("gm")).sheet("Knight").stress]).toEqual([true, 1]);
  });

  it("as turns that ended before its crash was noticed is played", async () => {
    const { gm, ana, fightInAcid, turns, join, world } = await open();
    await fightInAcid();
    gm.client.close({ pagehide: false });
    await turns(4);
    await world.advance(2000);
    expect(stress(ana)).toEqual([2, 1, 0]);
    expect(stress(await join("gm"))).toEqual([2, 1, 1]);
  });

  it("as a move is taken back by Ctrl+Z at once for its token, and for the terrain on the return", async () => {
    const { ana, place, leave, join } = await open();
    await place("forge:lava", [[1, 0]]);
    await place("forge:oily", [[2, 0]]);
    await place("forge:corrosive", [[0, 1]]);
    await ana.move("Knight", [2, 0]);
    await leave();
    await ana.move("Knight", [0, 0], UNDO);
    expect(ana.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    expect(ana.notices).toEqual([expect.stringContaining("taken back when one returns")]);
    await ana.move("Knight", [0, 2]);
    const back = await join("gm");
    expect([back.sheet("Knight").stress, back.notices]).toEqual([1, []]);
    expect(kinds(back).sort()).toEqual(["forge:corrosive", "forge:lava", "forge:oily"]);
  });

  it("as two moves is taken back by two", async () => {
    const { ana, place, leave, join } = await open();
    await place("forge:corrosive", [
      [1, 0],
      [3, 0],
    ]);
    await ana.move("Knight", [2, 0]);
    await ana.move("Knight", [4, 0]);
    await leave();
    await ana.move("Knight", [2, 0], UNDO);
    await ana.move("Knight", [0, 0], UNDO);
    const back = await join("gm");
    expect([back.sheet("Knight").stress, back.notices]).toEqual([0, []]);
    expect(back.cards().filter((card) => card.includes("Undone"))).toHaveLength(2);
  });

  it("as two moves along one way loses only the last to a Ctrl+Z that is taken over twice", async () => {
    const { ana, place, leave, join, world } = await open();
    await place("forge:corrosive", [[1, 0]]);
    for (const space of [
      [2, 0],
      [2, 2],
      [0, 2],
      [0, 0],
      [2, 0],
    ])
      await ana.move("Knight", space);
    await leave();
    await ana.move("Knight", [0, 0], UNDO);
    world.server.intercept = ({ type }) => type === "User" && { fail: "locked" };
    await leave(await join("gm"));
    world.server.intercept = undefined;
    const back = await join("gm");
    expect(back.sheet("Knight").stress).toBe(1);
    expect(back.cards().filter((card) => card.includes("Undone"))).toHaveLength(1);
    expect(world.errors.splice(0).map(String).join()).toContain("locked");
  });
});
