import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createWorld } from "../sandbox/node/world.js";
import { command, Refusal } from "./command.js";
import { manifest, root } from "./module.js";

// Saves a world in the middle of play, as a fixture that every later version has to open. Run it for each release that
// stores something new, and never again for that release.

const BOG = {
  id: "bog",
  name: "Bog",
  look: { colour: "#445522", pattern: "mud" },
  cost: 2,
  entry: [{ type: "status", status: "forge:wet" }],
};
const spaces = (...pairs) => ({ spaces: pairs.map(([j, i]) => ({ i, j })) });

async function play(core) {
  const settings = {
    "living-terrain.rulesets": ["forge", "l5r", "realms", "exalted", "elemental"],
    "living-terrain.custom-terrains": [{ version: 1, terrain: BOG }],
    "living-terrain.value-paths": { "forge:focus": "system.power.value" },
    "living-terrain.question-timeout": 0,
  };
  const world = await createWorld({
    core,
    settings,
    users: [
      { name: "gm", role: 4 },
      { name: "ana", role: 1 },
    ],
  });
  const [gm, ana] = [await world.join("gm"), await world.join("ana")];
  await world.advance(3000);
  const { Actor, Combat, Scene } = gm.globals;
  const { api } = gm.game.modules.get(manifest.id);
  const scene = await world.run(Scene.create({ name: "Saved", active: true, width: 2000, height: 2000, padding: 0 }));
  const tokens = [];
  for (const [row, name] of ["Knight", "Goblin", "Imp"].entries()) {
    const data = {
      name,
      type: gm.game.documentTypes.Actor.at(-1),
      system: { power: { value: 9 } },
      ownership: { [ana.user.id]: 3 },
    };
    const { id: actorId } = await Actor.create(data);
    tokens.push(
      ...(await scene.createEmbeddedDocuments("Token", [{ name, actorId, actorLink: row === 0, x: 0, y: row * 200 }])),
    );
  }
  const [knight, goblin] = tokens;
  const combatants = tokens.map(({ id }, row) => ({ tokenId: id, sceneId: scene.id, initiative: 9 - row }));
  const combat = await Combat.create({ scene: scene.id, active: true, combatants });
  const steps = [
    () => combat.startCombat(),
    () => api.setSwitches(scene, { "realms:phase": "night" }),
    () => api.place(scene, "forge:corrosive", spaces([1, 0], [2, 0])),
    () => api.place(scene, "forge:burning", spaces([1, 2]), { fuelled: true }),
    () => api.place(scene, "forge:oily", spaces([1, 4], [2, 4])),
    () => api.place(scene, "l5r:hallowed", spaces([5, 5]), { rings: ["fire"], secret: true }),
    () => api.place(scene, "realms:rock", spaces([6, 6]), { plate: "snow" }),
    () => api.place(scene, "custom:bog", spaces([3, 0])),
    () => api.set(knight, { values: { "forge:poise": 7 }, traits: { "forge:undead": true } }),
    () => api.give(tokens[2], "forge:burning"),
    () => api.give(goblin, "exalted:onslaught"),
    () => knight.move({ x: 100, y: 0 }),
    // This one is left waiting for its toll.
    () => void goblin.move({ x: 100, y: 200 }),
    // And this one is played with no GM online, so its fire waits for one.
    () => gm.close(),
    () => void ana.game.scenes.active.tokens.getName("Imp").move({ x: 100, y: 400 }),
  ];
  for (const step of steps) {
    await world.run(step());
    await world.advance(2000);
  }
  if (world.errors.length) throw world.errors[0];
  return world.dump();
}

await command({ usage: "node tools/save-world.js" }, async () => {
  const folder = join(root, "test/worlds");
  mkdirSync(folder, { recursive: true });
  for (const core of [13, 14]) {
    const file = join(folder, `${manifest.version}-v${core}.json`);
    if (existsSync(file)) throw new Refusal(`${file} exists. A saved world is never rewritten.`);
    writeFileSync(file, `${JSON.stringify(await play(core))}\n`);
  }
});
