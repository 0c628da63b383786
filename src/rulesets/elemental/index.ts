import { compile } from "../../rules/recipes/compile";
import { applyOutcomes } from "../../rules/recipes/outcomes";
import { type Outcome, TAGS } from "../../rules/recipes/schema";
import { heldBy, lacking } from "../../rules/refusals";
import type { Action, Ruleset } from "../../rules/ruleset";
import { statusName } from "../../rules/statuses";
import { recipes } from "./terrains";

const ID = "elemental";
const compiled = compile(ID, recipes);

function ends(id: string, status: string, dc?: number): Action {
  const end = { type: "end", status } as const;
  const outcome: Outcome = dc ? { type: "save", ability: "str", dc, fail: [], pass: [end] } : end;
  return {
    id,
    refusal: (who) => lacking(who, status),
    perform: (who) => void applyOutcomes(who, [outcome], id),
  };
}

/** Terrain for d20 games. Its few statuses are the usual ones, so that an adapter can map them to a system's own. */
export const elemental: Ruleset = {
  ...compiled,
  tags: TAGS,
  statuses: [
    { id: "burning", icon: "flame", light: 1 },
    { id: "restrained", icon: "imprisoned" },
    { id: "prone", icon: "falling" },
    { id: "poisoned", icon: "lungs" },
  ],
  actions: [ends("douse", "burning"), ends("break-free", "restrained", 12), ends("stand", "prone")],

  refusesMove: (who, how) => (how === "move" ? heldBy(who, "restrained") : undefined),

  on: {
    ...compiled.on,
    turnStart(who) {
      // The terrain comes first, so that water puts the flames out before they hurt.
      compiled.on.turnStart?.(who);
      if (!who.has("burning")) return;
      const burn = { type: "damage", dice: "1d4", damageType: "fire" } as const;
      who.play.because(statusName(who, "burning"), () => applyOutcomes(who, [burn], "burning"));
    },
    caught(who, { tag }) {
      if (tag === "water") who.lose("burning");
    },
  },
};
