import { describe, expect, it } from "vitest";
import { documents } from "../../tools/packs/macros.js";
import { openWorld } from "../world.js";

const terrain = ({ api, scene }) => api.terrain(scene).map(({ terrain, spaces }) => `${terrain} ${spaces.length}`);

/** The Knight is selected and the Goblin targeted, unless `idle`. */
async function duel(core, { idle = false } = {}) {
  const table = await openWorld({ core });
  const { gm } = table;
  const [knight, goblin] = [await table.addToken("Knight", [2, 2]), await table.addToken("Goblin", [6, 2])];
  if (!idle) knight.object.control();
  if (!idle) goblin.object.setTarget();
  async function run(name) {
    const { type, command } = documents().find((macro) => macro.name === name);
    const macro = await table.run(gm.globals.Macro.create({ name, type, command }));
    await table.run(macro.execute({ token: idle ? undefined : knight.object }));
  }
  return { table, gm, run };
}

const examples = {
  async "Spill Oil"({ gm }, run) {
    await run();
    expect(terrain(gm)).toEqual(["forge:oily 9"]);
  },
  async "Clear the Ground"({ table, gm }, run) {
    await table.place("forge:wet", [
      [2, 2],
      [3, 2],
    ]);
    await run();
    expect(terrain(gm)).toEqual(["forge:wet 1"]);
  },
  async Fireball({ table, gm }, run) {
    await table.place("forge:tangled", [
      [8, 2],
      [9, 2],
    ]);
    await run();
    expect(terrain(gm).sort()).toEqual(["forge:burning 1", "forge:tangled 1"]);
    expect([gm.sheet("Knight").statuses, gm.sheet("Goblin").statuses]).toEqual([[], ["burning"]]);
  },
  async "Shield Bash"({ gm }, run) {
    await run();
    expect(gm.sheet("Goblin").at).toEqual([8, 2]);
  },
  async "Weigh an Attack"({ table, gm }, run) {
    await table.place("forge:tangled", [[6, 2]]);
    await run();
    expect(gm.notices.at(-1)).toMatch(/^-1 .*Tangled/);
  },
  async "Survey the Scene"({ table, gm }, run) {
    await table.place("forge:toxic-cloud", [[9, 9]]);
    await run();
    expect(gm.cards().at(-1)).toMatch(/^Toxic cloud: 60 seconds left$/i);
  },
  async "Undo the Last Event"({ table, gm }, run) {
    await table.place("forge:wet", [[9, 9]]);
    await table.place("forge:icy", [[12, 9]]);
    await run();
    expect(terrain(gm)).toEqual(["forge:wet 1"]);
  },
};

const names = documents().map(({ name }) => name);

describe.each([13, 14])("the macros on V%i", (core) => {
  it.each(names)("%s does what it says", async (name) => {
    const scene = await duel(core);
    await examples[name](scene, () => scene.run(name));
  });

  it("change nothing, and say what is missing, when no token is selected or targeted", async () => {
    const { gm, run } = await duel(core, { idle: true });
    for (const name of names) await run(name);
    expect(gm.notices.length + gm.cards().length).toBe(names.length);
    expect(gm.api.history(gm.scene)).toEqual([]);
  });
});
