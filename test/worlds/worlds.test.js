import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createWorld } from "../../sandbox/node/world.js";

// Worlds that releases saved in the middle of play (tools/save-world.js). They are never rewritten.

const folder = new URL(".", import.meta.url);
const saved = readdirSync(folder).filter((name) => name.endsWith(".json"));

it("has a world from the first release for each core", () => {
  expect(saved).toEqual(expect.arrayContaining(["1.0.0-v13.json", "1.0.0-v14.json"]));
});

it.each(saved)("%s opens whole, and play goes on", async (name) => {
  const data = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const world = await createWorld({ core: Number(/v(\d+)/.exec(name)[1]), data });
  const gm = await world.join("gm");
  await world.advance(3000);
  const { api } = gm.game.modules.get("living-terrain");
  const scene = gm.game.scenes.active;
  const [knight, goblin, imp] = ["Knight", "Goblin", "Imp"].map((each) => scene.tokens.getName(each));

  // The oil that a player lit with no GM online has caught up.
  const terrain = api
    .terrain(scene)
    .map(({ terrain, options, spaces, secondsLeft }) => [terrain, options, spaces.length, secondsLeft]);
  expect(terrain.sort((a, b) => `${a[0]}${a[2]}`.localeCompare(`${b[0]}${b[2]}`))).toEqual([
    ["custom:bog", {}, 1, null],
    ["forge:burning", { fuelled: true }, 1, null],
    ["forge:burning", { fuelled: true }, 2, null],
    ["forge:corrosive", {}, 2, 66],
    ["l5r:hallowed", { rings: ["fire"], secret: true }, 1, null],
    ["realms:rock", { plate: "snow" }, 1, null],
  ]);
  expect(scene.lights.size).toBeGreaterThan(0);
  expect(api.character(knight)).toMatchObject({
    values: { "forge:poise": 7, "forge:focus": 9, "forge:stress": 1, "exalted:initiative": 9 },
    traits: ["forge:undead"],
  });
  expect([api.character(imp).statuses, api.character(goblin).values["exalted:onslaught"]]).toEqual([
    ["forge:burning"],
    1,
  ]);

  const [question, ...others] = api.questions();
  expect([question.token, others]).toEqual([goblin.id, []]);
  await world.run(api.answer(question.id, "pay"));
  expect(api.character(goblin).values["forge:poise"]).toBe(6);

  // The knight's entry into the acid still counts for this round, and its move can still be undone.
  const move = api.history(scene).find(({ type }) => type === "move");
  await world.run(knight.move({ x: 200, y: 0 }));
  await world.run(knight.move({ x: 100, y: 0 }));
  expect(api.character(knight).values["forge:stress"]).toBe(1);
  expect(await world.run(api.undo(scene, move.id))).toEqual({ refused: false });
  expect([knight._source.x, api.character(knight).values["forge:stress"]]).toEqual([0, 0]);

  await world.run(knight.move({ x: 300, y: 0 }));
  expect(api.character(knight).statuses).toEqual(["forge:wet"]);
  expect([world.errors, gm.notifications]).toEqual([[], []]);
});
