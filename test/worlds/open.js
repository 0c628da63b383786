import { readdirSync, readFileSync } from "node:fs";
import { createWorld } from "../../sandbox/node/world.js";
import { SYSTEMS } from "../../tools/save-world/systems.js";
import { LIMITS } from "../../tools/save-world/table.js";

// Worlds that releases saved in the middle of play (tools/save-world.js). They are never rewritten.

const folder = new URL(".", import.meta.url);

export const saved = readdirSync(folder).filter((name) => name.endsWith(".json"));
export const dataOf = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));

const partsOf = (name) => /-v(?<core>\d+)(-(?<system>\w+))?\.json$/.exec(name).groups;

/** Those of one game system; with none, those that need no adapter. */
export const savedOn = (system) => saved.filter((name) => partsOf(name).system === system);

export async function openSaved(name) {
  const { core, system } = partsOf(name);
  const data = dataOf(name);
  const world = await createWorld({ core: Number(core), data, system: SYSTEMS[system]?.system, modules: [LIMITS] });
  const gm = await world.join("gm");
  await world.advance(3000);
  const scene = gm.game.scenes.active;
  const token = (name) => scene.tokens.getName(name);
  return { world, gm, data, scene, token, api: gm.game.modules.get("living-terrain").api };
}
