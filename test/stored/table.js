import { expect } from "vitest";
import { openWorld } from "../world.js";

export const MODULE = "living-terrain";
export const ALL_RULES = { [`${MODULE}.rulesets`]: ["forge", "l5r", "realms", "exalted", "elemental"] };

export const marked = (flags) => ({ flags: { [MODULE]: flags } });
export const flagsOf = (document) => document.toObject().flags[MODULE];

/** A table with the GM's Knight at [0, 1] and Ana's Odd at [0, 0]. `odd` is token data, as `addToken` takes it. */
export async function openOdd(odd = {}, options = {}) {
  const table = await openWorld({ players: ["ana"], ...options });
  await table.addToken("Knight", [0, 1]);
  await table.addToken("Odd", [0, 0], { owner: "ana", ...odd });
  return table;
}

/** Both walk into lava in a combat, and a round passes. The Knight has to suffer as usual. */
export async function playOn(table) {
  const combat = await table.fight("Odd", "Knight");
  await table.place("forge:lava", [
    [1, 0],
    [1, 1],
  ]);
  await table.ana.move("Odd", [1, 0]);
  await table.gm.move("Knight", [1, 1]);
  expect(table.gm.sheet("Knight").stress).toBe(5);
  await table.run(combat.nextTurn());
  await table.run(combat.nextTurn());
  expect(table.ana.notices).toEqual([]);
}

export async function reload(table) {
  table.gm.client.close();
  table.gm = await table.join("gm");
}

export const noticesOf = ({ gm }) => gm.notices.map((html) => html.replaceAll("&quot;", '"'));
