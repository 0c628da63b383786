import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const CLOUD = "forge:obscuring-cloud";
const TYPE = "limits.limitRange";
const limits = { id: "limits", documentTypes: { RegionBehavior: { limitRange: {} } } };

const limitsOf = ({ scene }) =>
  scene.regions.map(({ behaviors }) =>
    behaviors.filter(({ type }) => type === TYPE).map((each) => each.toObject().system),
  );
const undoLast = ({ api, scene }) => api.undo(scene, api.history(scene).at(-1).id);

describe.each([13, 14])("with the Limits module on V%i", (core) => {
  const open = (options) => openWorld({ core, modules: [limits], scene: { grid: { distance: 5 } }, ...options });

  it("a cloud limits sight to the next space, and other terrain limits nothing", async () => {
    const table = await open();
    await table.place(CLOUD, [[2, 2]]);
    await table.place("forge:wet", [[2, 2]]);
    await table.place(CLOUD, [[9, 9]], { secret: true });
    const sight = ["basicSight", "lightPerception", "seeAll", "seeInvisibility"];
    const system = { sight, light: false, darkness: false, sound: false, range: 7.5, mode: 2 };
    expect(limitsOf(table.gm)).toEqual([[system], [], []]);
  });

  it("a cloud is still plain terrain: it is joined, cut, erased and undone as one Region", async () => {
    const table = await open();
    const { gm } = table;
    const counts = () => limitsOf(gm).map(({ length }) => length);
    await table.place(CLOUD, [[2, 2]]);
    expect(await table.run(undoLast(gm))).toEqual({ refused: false });
    expect(counts()).toEqual([]);
    await table.place(CLOUD, [[2, 2]]);
    await table.place(CLOUD, [[3, 2]]);
    await table.run(gm.api.erase(gm.scene, spaces([2, 2])));
    expect(counts()).toEqual([1]);
    await table.run(gm.api.erase(gm.scene, spaces([3, 2])));
    expect(counts()).toEqual([]);
    await table.run(undoLast(gm));
    expect(counts()).toEqual([1]);
  });

  it("a Region that the GM drew loses the limit with its cloud, and keeps one that the GM gave it", async () => {
    const table = await open();
    const cloud = { type: "living-terrain.terrain", system: { terrain: CLOUD } };
    const region = (x, ...more) => ({
      name: "Cellar",
      shapes: [{ type: "rectangle", x, y: 0, width: 100, height: 100 }],
      behaviors: [cloud, ...more],
    });
    const drawn = [region(0), region(500, { type: TYPE, system: { range: 30 } })];
    await table.run(table.gm.scene.createEmbeddedDocuments("Region", drawn));
    expect(limitsOf(table.gm)).toMatchObject([[{ range: 7.5 }], [{ range: 30 }]]);
    await table.run(table.gm.api.erase(table.gm.scene, spaces([0, 0], [5, 0])));
    expect(limitsOf(table.gm)).toEqual([[], [{ range: 30 }]]);
  });

  it("a cloud opens whole after Limits is disabled, and can be erased and brought back", async () => {
    const first = await open();
    await first.place(CLOUD, [[2, 2]]);
    const table = await openWorld({ core, data: first.world.dump() });
    const { api, game } = table.gm;
    const scene = game.scenes.get(first.sceneId);
    expect(api.terrain(scene)).toMatchObject([{ terrain: CLOUD }]);
    await table.run(api.erase(scene, spaces([2, 2])));
    expect(scene.regions.size).toBe(0);
    await table.run(undoLast({ api, scene }));
    expect(api.terrain(scene)).toMatchObject([{ terrain: CLOUD }]);
  });
});
