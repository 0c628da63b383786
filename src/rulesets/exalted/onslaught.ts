import type { Character } from "../../rules/character";
import type { Status } from "../../rules/ruleset";

/** The points are a value; the status only shows them. */
export function showOnslaught(who: Character): void {
  const count = who.value("onslaught");
  if (count === 0) who.lose("onslaught");
  else if (!who.gain("onslaught", { count })) who.mark("onslaught", { count });
}

export const onslaught: Status = {
  id: "onslaught",
  icon: "dervish-swords",
  gained(who) {
    if (who.value("onslaught") === 0) who.set("onslaught", 1);
  },
  again: (who) => who.add("onslaught", 1),
  lost: (who) => who.set("onslaught", 0),
};
