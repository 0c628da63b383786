import { openWorld } from "../world.js";

export const SETTING = "custom-terrains";

export const recipe = (id, more) => ({ id, name: id, look: { colour: "#224466", pattern: "waves" }, ...more });
export const entry = (terrain) => ({ version: 1, terrain });

/** A headless table with these custom terrains, and a knight at the left edge. */
export async function openWith(recipes, { rulesets = ["forge"], paths = {}, knight, ...options } = {}) {
  const settings = {
    "living-terrain.rulesets": rulesets,
    "living-terrain.value-paths": paths,
    [`living-terrain.${SETTING}`]: recipes.map((each) => ("version" in each ? each : entry(each))),
  };
  const table = await openWorld({ settings, ...options });
  const { gm } = table;
  await table.addToken("Knight", [0, 0], knight);
  return Object.assign(table, {
    redefine: (...others) => table.run(gm.game.settings.set("living-terrain", SETTING, others.map(entry))),
    effects: () => gm.token("Knight").actor.effects.map((effect) => effect.toObject()),
    laid: () => gm.scene.regions.map((region) => region.behaviors.contents[0].system.terrain).sort(),
  });
}
