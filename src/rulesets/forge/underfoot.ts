import type { Character } from "../../rules/character";
import { eachUnderfoot, firstEntry, fromOutside, markEntry, pacesIn } from "../../rules/contact";
import type { Step } from "../../rules/movement";
import { ignite } from "../../rules/recipes/fuel";
import type { Verdict } from "../../rules/ruleset";
import { say } from "../../rules/text";
import { isMinion } from "./pools";
import { resists } from "./resistances";
import { type ForgeTerrain, terrains } from "./terrains";

// What the terrain under a character does to it, and what a burning character does to the terrain.

/** Only Forge's own Burning lights its fuel. */
export const kindle = (who: Character): void => ignite(who, who.has("burning"));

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

  kindle(who);
  eachUnderfoot(who, terrains, (terrain) => {
    if (shoved && terrain.engulfs && perishes(who)) {
      who.gain("defeated");
      return false;
    }
    const falls = shoved && wasDown && fromOutside(who, taken, terrain.id);
    for (let left = terrain.pace ? pacesIn(who, taken, terrain.id) : 0; left > 0; left--) terrain.pace?.(who);
    if (terrain.contact && !(falls && terrain.engulfs) && firstEntry(who, taken, terrain.id)) terrain.contact(who);
    if (falls) fallIn(who, terrain);
    return true;
  });

  return halting.some((id) => who.has(id)) ? "stop" : undefined;
}

export function contactAtTurnEnd(who: Character): void {
  eachUnderfoot(who, terrains, ({ contact }) => void contact?.(who));
}
