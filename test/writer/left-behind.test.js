import { describe, expect, it } from "vitest";
import { kinds, openParty, stress } from "./party.js";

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
