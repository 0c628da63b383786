import { describe, expect, it } from "vitest";
import { spaces } from "../world.js";
import { kinds, openParty } from "./party.js";

const REFUSED = /refused a change to a document/;

describe.each([
  [13, "omitted"],
  [14, "undefined"],
])("another module's veto on V%i, where the result is %s", (core, vetoedWrite) => {
  /** `veto` begins it, and what that returns ends it. */
  async function open() {
    const vetoed = new Set();
    const install = ({ Hooks }) => {
      for (const hook of ["preUpdateActor", "preUpdateScene", "preDeleteActiveEffect", "preDeleteRegion"])
        Hooks.on(hook, () => !vetoed.has(hook));
    };
    const modules = [{ id: "strict", install }];
    const table = await openParty({ core, unconfirmed: { vetoedWrite }, modules });
    await table.place("forge:lava", [[1, 0]]);
    return { ...table, veto: (hook) => vetoed.add(hook) && (() => vetoed.delete(hook)) };
  }

  it.each(["preUpdateActor", "preUpdateScene"])("in %s fails a move's effects whole, and says so", async (hook) => {
    const { gm, ana, veto } = await open();
    const [cards, lift] = [gm.cards(), veto(hook)];
    await ana.move("Knight", [2, 0]);
    expect(gm.sheet("Knight")).toMatchObject({ stress: 0, statuses: [] });
    expect([gm.cards(), gm.notices[0], ana.notices[0]]).toEqual([
      cards,
      expect.stringMatching(REFUSED),
      expect.stringMatching(REFUSED),
    ]);
    lift();
    await ana.move("Knight", [0, 0]);
    expect(gm.sheet("Knight")).toMatchObject({ stress: 5, statuses: ["burning"] });
  });

  it("of a deletion fails an undo whole", async () => {
    const { gm, ana, veto, run } = await open();
    await ana.move("Knight", [2, 0]);
    veto("preDeleteActiveEffect");
    await expect(run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id))).rejects.toThrow(REFUSED);
    expect(gm.sheet("Knight")).toMatchObject({ at: [2, 0], stress: 5, statuses: ["burning"] });
    expect(gm.cards().join()).not.toContain("Undone");
  });

  it("of a Region's deletion leaves no two grounds in a space", async () => {
    const { gm, place, veto, run } = await open();
    await place("forge:oily", [[4, 4]]);
    veto("preDeleteRegion");
    await expect(run(gm.api.skill(gm.scene, "forge:fire", spaces([4, 4])))).rejects.toThrow(REFUSED);
    expect(kinds(gm).sort()).toEqual(["forge:lava", "forge:oily"]);
  });
});
