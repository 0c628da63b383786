import type { Character } from "../../rules/character";
import { compile } from "../../rules/recipes/compile";
import { applyOutcomes } from "../../rules/recipes/outcomes";
import { TAGS } from "../../rules/recipes/schema";
import { heldBy, lacking } from "../../rules/refusals";
import type { Action, Ruleset } from "../../rules/ruleset";
import { TYPE_TRAIT } from "../../rules/spared";
import { statusName } from "../../rules/statuses";
import { dcFor, passes } from "../../rules/trials";
import { recipes } from "./terrains";
import { blows, roundEnd, switches } from "./weather";

const ID = "elemental";
const compiled = compile(ID, recipes);

const STANDARD_DC = 12;

const ends = (id: string, status: string): Action => ({
  id,
  refusal: (who) => lacking(who, status),
  perform: (who) => void who.lose(status),
});

function escape(who: Character, dc: number): void {
  const prompt = who.says("systems.escape.prompt", { dc });
  const passed = passes(who, { topic: "escape", prompt, fallback: "fail", test: { save: "escape", dc } });
  who.note(passed ? "systems.escape.passed" : "systems.escape.failed", { dc });
  if (passed) who.lose("restrained");
}

function breakFree(who: Character): void {
  const pass = [{ type: "end", status: "restrained" } as const];
  const own = who.status("restrained")?.dc;
  const dc = typeof own === "number" ? own : dcFor(who, STANDARD_DC);
  if (who.draft.sheet.base.system?.escapes) escape(who, dc);
  else applyOutcomes(who, [{ type: "save", ability: "str", dc, fail: [], pass }], { id: "break-free" });
}

/** Terrain for d20 games. Its few statuses are the usual ones, so that an adapter can map them to a system's own. */
export const elemental: Ruleset = {
  ...compiled,
  tags: TAGS,
  traits: [TYPE_TRAIT],
  standardDc: STANDARD_DC,
  switches,
  blows,
  statuses: [
    { id: "burning", icon: "flame", light: 1 },
    { id: "restrained", icon: "imprisoned" },
    { id: "prone", icon: "falling" },
    { id: "poisoned", icon: "lungs" },
  ],
  actions: [
    ends("douse", "burning"),
    { ...ends("break-free", "restrained"), perform: breakFree },
    ends("stand", "prone"),
  ],

  refusesMove: (who, how) => (how === "move" ? heldBy(who, "restrained") : undefined),

  on: {
    ...compiled.on,
    roundEnd,
    turnStart(who) {
      // The terrain comes first, so that water puts the flames out before they hurt.
      compiled.on.turnStart?.(who);
      if (!who.has("burning") || who.draft.sheet.base.system?.burns) return;
      const burn = { type: "damage", dice: "1d4", damageType: "fire" } as const;
      who.play.because(statusName(who, "burning"), () => applyOutcomes(who, [burn], { id: "burning" }));
    },
    caught(who, { tag }) {
      if (tag === "water") who.lose("burning");
    },
  },
};
