import { expect, it } from "vitest";
import { openWith, recipe } from "./table.js";

const HP = "common:hit-points";
const hurt = { type: "damage", dice: "1" };

async function open(recipes, options) {
  const table = await openWith(recipes, { rulesets: ["elemental"], ...options });
  await table.run(table.gm.api.set(table.gm.token("Knight"), { values: { [HP]: 100 } }));
  return Object.assign(table, {
    knight: () => table.gm.sheet("Knight"),
    lost: () => 100 - table.gm.sheet("Knight")["hit-points"],
    prompts: () => table.gm.api.questions().map(({ prompt }) => prompt),
  });
}

it("uses a placement's own DC and dice, and that DC for breaking free", async () => {
  const { gm, ...table } = await open([]);
  await table.place("elemental:spikes", [[1, 0]], { dice: "7" });
  await table.place("elemental:web", [[2, 0]], { dc: 17 });
  await expect(table.place("elemental:web", [[5, 5]], { dice: "lots" })).rejects.toThrow(/dice/);
  await gm.move("Knight", [2, 0]);
  expect(table.prompts()).toEqual([expect.stringContaining("DC 17 Dexterity")]);
  await gm.answer("fail");
  void gm.api.act(gm.token("Knight"), "elemental:break-free");
  await table.world.settle();
  expect([table.lost(), table.prompts()]).toEqual([7, [expect.stringContaining("DC 17 Strength")]]);
});

it("acts once a turn over entry and the turn's end, and a passed save halves the damage", async () => {
  const entry = [{ type: "save-for-half", ability: "dex", dc: 12, dice: "8" }];
  const { gm, ...table } = await open([recipe("beam", { entry, alsoAtEnd: true, onceATurn: true })]);
  await table.addToken("Orc", [5, 5]);
  await table.place("custom:beam", [[1, 0]]);
  const combat = await table.fight("Knight", "Orc");
  await gm.move("Knight", [1, 0]);
  await gm.answer("pass");
  for (let turn = 0; turn < 2; turn++) await table.run(combat.nextTurn());
  expect([table.lost(), table.prompts()]).toEqual([4, []]);
  await table.run(combat.nextTurn());
  await gm.answer("fail");
  expect(table.lost()).toBe(12);
});

it("pushes along a current's bearing after a failed Athletics check, and undoes that", async () => {
  const { gm, ...table } = await open([]);
  await table.place("elemental:current", [[0, 0]], { bearing: 180 });
  void gm.api.passRound(gm.scene);
  await table.world.settle();
  expect(table.prompts()).toEqual([expect.stringContaining("DC 12 Athletics check")]);
  await gm.answer("fail");
  expect(table.knight().at).toEqual([0, 2]);
  await table.run(gm.api.undo(gm.scene, gm.api.history(gm.scene).find(({ type }) => type === "pass-round").id));
  expect(table.knight().at).toEqual([0, 0]);
});

it("ends a move with a push, which sets off no further push", async () => {
  const { gm, ...table } = await open([recipe("belt", { pace: [{ type: "push", paces: 1 }] })]);
  await table.place("custom:belt", [[2, 0]], { bearing: 180 });
  await table.place("custom:belt", [[2, 1]], { bearing: 0 });
  await gm.move("Knight", [5, 0]);
  expect(table.knight().at).toEqual([2, 1]);
});

it.each([13, 14])("drops a flyer onto the ground terrain below it on V%i", async (core) => {
  const recipes = [
    recipe("downdraft", { layer: "area", entry: [{ type: "fall" }] }),
    recipe("thorns", { entry: [hurt] }),
  ];
  const { gm, ...table } = await open(recipes, { core, knight: { elevation: 20, movementAction: "fly" } });
  for (const id of ["downdraft", "thorns"]) await table.place(`custom:${id}`, [[2, 0]]);
  await gm.move("Knight", [5, 0]);
  expect([table.knight().at, gm.token("Knight").elevation, table.lost()]).toEqual([[2, 0], 0, 1]);
});

it("breaks thin ice under a Large creature, and under another by chance", async () => {
  const { gm, ...table } = await open([]);
  await table.addToken("Ogre", [0, 4], { width: 2, height: 2 });
  await table.place("elemental:thin-ice", [
    [1, 0],
    [2, 4],
  ]);
  await gm.move("Ogre", [1, 4]);
  table.loadDice(gm, [2, 6]);
  await gm.move("Knight", [1, 0]);
  expect([gm.sheet("Ogre").terrain, table.knight().terrain]).toEqual([["deep-water"], ["thin-ice"]]);
});

it("keeps a walker on a bridge out of the lava below, until it is pushed off", async () => {
  const { gm, ...table } = await open([]);
  await table.place(
    "elemental:lava",
    [
      [1, 0],
      [1, 1],
    ],
    { dice: "9" },
  );
  await table.place("elemental:bridge", [[1, 0]]);
  await gm.move("Knight", [1, 0]);
  expect([table.lost(), table.knight().terrain]).toEqual([0, ["bridge"]]);
  await table.run(gm.api.shove(gm.token("Knight"), 180, 1));
  expect([table.lost(), table.knight().statuses]).toEqual([9, ["burning"]]);
});

it("charges a swimmer nothing for deep water", async () => {
  const { gm, ...table } = await open([]);
  await table.place("elemental:deep-water", [[1, 0]]);
  await table.run(gm.scene.view());
  const cost = (action) =>
    gm.token("Knight").object.measureMovementPath([
      { x: 0, y: 0 },
      { x: 100, y: 0, action },
    ]).cost;
  expect([cost("walk"), cost("swim")]).toEqual([2, 1].map((paces) => paces * gm.scene.grid.distance));
});

it("spares by token, size, creature type, way of moving and the side of the source", async () => {
  const { gm, ...table } = await open([recipe("ward", { pace: [hurt] })]);
  const knight = gm.token("Knight");
  const friend = await table.addToken("Friend", [9, 9], { disposition: knight.disposition });
  const foe = await table.addToken("Foe", [9, 8], { disposition: 1 });
  await table.run(gm.api.set(knight, { traits: { "elemental:creature:Undead": true } }));
  const spared = [`token:${knight.id}`, "up-to:medium", "type:undead", "way:walk"].map((id) => ({ exempt: [id] }));
  const others = [`token:${foe.id}`, "from:large", "type:fey", "way:swim"].map((id) => ({ exempt: [id] }));
  const allies = [friend, foe].map(({ actor }) => ({ exempt: ["allies"], source: actor.uuid }));
  for (const [index, options] of [...spared, ...allies, ...others].entries())
    await table.place("custom:ward", [[index + 1, 0]], options);
  await gm.move("Knight", [5, 0]);
  expect(table.lost()).toBe(0);
  await gm.move("Knight", [10, 0]);
  expect(table.lost()).toBe(5);
});

it("plays a sound and runs a GM's macro once, and never a player's of that name", async () => {
  const entry = [
    { type: "sound", src: "bell.ogg" },
    { type: "macro", macro: "Alarm" },
  ];
  const { gm, ana, ...table } = await open([recipe("wire", { entry })], { players: ["ana"] });
  const macro = (seat, text) =>
    table.run(seat.globals.Macro.create({ name: "Alarm", type: "script", command: `ui.notifications.info(${text})` }));
  await macro(ana, "'forged'");
  await macro(gm, "actor.name");
  await table.place("custom:wire", [[1, 0]]);
  await gm.move("Knight", [2, 0]);
  expect([gm.notices, gm.client.sounds]).toEqual([["Knight"], [{ src: "bell.ogg", everyone: true }]]);
});

it.each([13, 14])(
  "reveals a pit to a keen eye beside it, or when it is sprung, which is once, on V%i",
  async (core) => {
    const { gm, ana, ...table } = await open([], { core, players: ["ana"], knight: { owner: "ana" } });
    const seen = () => ana.api.terrain(ana.scene).length;
    await table.place("elemental:pit", [[3, 0]], { notice: 11, dice: "2" });
    await table.place("elemental:pit", [[8, 0]], { notice: 10 });
    expect(seen()).toBe(0);
    await ana.move("Knight", [5, 0]);
    await ana.answer("fail");
    expect([table.knight().at, seen()]).toEqual([[3, 0], 1]);
    await ana.move("Knight", [2, 0]);
    await ana.move("Knight", [10, 0]);
    expect([table.knight().at, table.lost(), seen(), table.prompts()]).toEqual([[7, 0], 2, 2, []]);
  },
);

it.each([0, 2])("crosses a bridge and stops short of a noticed pit on the grid of type %i", async (type) => {
  const { gm, ana, ...table } = await open([], {
    players: ["ana"],
    knight: { owner: "ana" },
    scene: { grid: { type } },
  });
  const lay = (id, x, height, options) =>
    table.run(
      gm.api.place(
        gm.scene,
        `elemental:${id}`,
        { shapes: [{ type: "rectangle", x, y: 0, width: 200, height }] },
        options,
      ),
    );
  await lay("lava", 200, 600);
  await lay("bridge", 200, 110);
  await lay("pit", 800, 200, { notice: 10 });
  await ana.move("Knight", [12, 0]);
  expect([table.lost(), table.prompts(), ana.api.terrain(ana.scene).length]).toEqual([0, [], 3]);
  expect(table.knight().at[0]).toBeGreaterThanOrEqual(6);
  expect(table.knight().at[0]).toBeLessThanOrEqual(7);
});
