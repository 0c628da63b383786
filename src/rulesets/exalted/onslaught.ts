import type { Character } from "../../rules/character";
import type { Status } from "../../rules/ruleset";

/** The points are a value; the status only shows them, and needs no line of its own on a card. */
export function showOnslaught(who: Character): void {
  const count = who.value("onslaught");
  const { statuses } = who.touch().sheet;
  if (count === 0) statuses.delete(who.play.id("onslaught"));
  else statuses.set(who.play.id("onslaught"), { count });
}

/** In combat this is left to a game system that clears Onslaught itself, since it knows the Charms that keep it. */
export function clearOnslaught(who: Character, inCombat: boolean): void {
  if (!inCombat || !who.play.draft.field.systemSwitch("exalted:clears-onslaught")) who.set("onslaught", 0);
}

export const onslaught: Status = {
  id: "onslaught",
  icon: "dervish-swords",
  gained(who) {
    if (who.value("onslaught") === 0) who.set("onslaught", 1);
    else showOnslaught(who);
  },
  again: (who) => who.add("onslaught", 1),
  lost: (who) => who.set("onslaught", 0),
};
