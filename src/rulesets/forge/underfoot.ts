import type { Character } from "../../rules/character";
import { eachAtTurnEnd, eachUnderfoot, firstEntry, fromOutside, markEntry } from "../../rules/contact";
import type { Step } from "../../rules/movement";
import { react } from "../../rules/reactions";
import type { Verdict } from "../../rules/ruleset";
import { label, say } from "../../rules/text";
import { isMinion } from "./pools";
import { resists } from "./resistances";
import { type ForgeTerrain, terrains } from "./terrains";

// What the terrain under a character does to it, and what a burning character does to the terrain.

export const fuels = terrains.filter(({ fuel }) => fuel);

export function ignite(who: Character): void {
  if (!who.has("burning")) return;
  const { play } = who;
  const fuel = who.patches().filter(({ terrain }) => fuels.some(({ id }) => play.id(id) === terrain));
  if (fuel.length === 0) return;
  const struck = fuel.map((patch) => ({ patch, area: patch.area.intersect(who.area) }));
  // The terrain changes for all to see, but a hidden character is not named.
  const cause = who.state.hidden ? label("tag", play.id("fire")) : who.says("forge.note.ignited");
  play.because(cause, () => react(play, "fire", struck));
}

const perishes = (who: Character): boolean => isMinion(who) && !resists(who, "fire");

function fallIn(who: Character, terrain: ForgeTerrain): void {
  if (terrain.engulfs) markEntry(who, terrain.id);
  who.play.because(say("forge.note.fall", { terrain: who.sees(terrain.id) }), () => {
    if (terrain.engulfs && perishes(who)) who.gain("defeated");
    else terrain.fall?.(who);
  });
}

export function fall(who: Character): void {
  eachUnderfoot(who, terrains, (terrain) => fallIn(who, terrain));
}

export function step(who: Character, taken: Step): Verdict {
  const shoved = taken.how === "shove";
  const wasDown = who.has("knocked-down");
  const halting = (shoved ? ["restrained"] : ["knocked-down", "restrained", "defeated"]).filter((id) => !who.has(id));

  ignite(who);
  eachUnderfoot(who, terrains, (terrain) => {
    if (shoved && terrain.engulfs && perishes(who)) {
      who.gain("defeated");
      return false;
    }
    const falls = shoved && wasDown && fromOutside(who, taken, terrain.id);
    if (!taken.teleport) terrain.pace?.(who);
    if (terrain.contact && !(falls && terrain.engulfs) && firstEntry(who, taken, terrain.id)) terrain.contact(who);
    if (falls) fallIn(who, terrain);
    return true;
  });

  if (halting.some((id) => who.has(id))) return "stop";
  return shoved && terrains.some(({ id, slides }) => slides && who.isIn(id)) ? "slide" : undefined;
}

export function contactAtTurnEnd(who: Character): void {
  eachAtTurnEnd(who, terrains, ({ contact }) => contact?.(who));
}
