import type { StatusState } from "../battlefield";
import type { Character } from "../character";
import { eachAtTurnEnd, eachUnderfoot, firstEntry } from "../contact";
import { qualify } from "../ids";
import { refusalOf, type Step } from "../movement";
import type { Ruleset, Status, Terrain, Value, Verdict } from "../ruleset";
import { veiled } from "../sight";
import { ignite } from "./fuel";
import { befall, flatten, HIT_POINTS, isMark, knows, statusOf } from "./outcomes";
import { MOMENTS, type Outcome, type Recipe } from "./schema";

/** A built-in ruleset writes its recipes without their words, which are in `lang/`, and without their defaults. */
export type Row = Pick<Recipe, "id" | "icon" | "look"> & Partial<Recipe>;

/** A terrain that was compiled from a recipe, and so can be copied whole. */
export interface Cooked extends Terrain {
  readonly recipe: Row;
}

export const outcomesOf = (recipe: Row): Outcome[] =>
  flatten([...MOMENTS, "inside" as const].flatMap((moment) => recipe[moment] ?? []));

const hitPoints: Value = { id: HIT_POINTS, initial: null, min: 0, shown: (who) => who.read(HIT_POINTS) !== null };

function terrainOf(recipe: Row): Cooked {
  const { id, icon, name, rule, layer = "ground", conflict = "replace", shares, cost = 0, light } = recipe;
  return {
    id,
    icon,
    ...(name !== undefined && { name, rule: rule ?? "" }),
    ...(light && { light }),
    look: recipe.look,
    layer: { id: layer, conflict, ...(shares && { of: shares }) },
    cost,
    lasts: () => recipe.lasts ?? null,
    obscures: recipe.obscures ?? false,
    fuel: recipe.fuel ?? false,
    slides: recipe.slides ?? false,
    reactions: recipe.reactions ?? {},
    recipe,
  };
}

/** The game system's conditions and the Active Effects that the recipes name. */
function statusesOf(recipes: readonly Row[]): Status[] {
  const rows = new Map<string, Status>();
  for (const recipe of recipes) {
    for (const mark of outcomesOf(recipe).filter(isMark)) {
      const row = { id: statusOf(mark), icon: recipe.icon, rule: "" };
      if (mark.type === "condition") rows.set(row.id, { ...row, name: mark.name, native: mark.condition });
      if (mark.type === "effect") rows.set(row.id, { ...row, name: mark.effect.name, effect: mark.effect });
    }
  }
  return [...rows.values()];
}

/** The ruleset that plays these recipes. They act in this order on a token that is in several. */
export function compile(id: string, recipes: readonly Row[]): Ruleset & Required<Pick<Ruleset, "on">> {
  const terrains = recipes.map(terrainOf);
  const underfoot = (who: Character) => {
    const under = who.terrain();
    return under.size ? recipes.filter((recipe) => under.has(qualify(id, recipe.id))) : [];
  };

  function step(who: Character, taken: Step): Verdict {
    if (underfoot(who).length === 0) return undefined;
    // Each ruleset knows which of its statuses stop a token, and says so by refusing a move of some length.
    const held = () => refusalOf(who, taken.how, [taken, taken]) !== undefined;
    const wasHeld = held();
    const stops: boolean[] = [];
    ignite(who);
    eachUnderfoot(who, terrains, ({ id: terrain, recipe: { pace = [], entry = [] } }) => {
      if (!taken.teleport) stops.push(befall(who, pace, terrain));
      if (entry.length && firstEntry(who, taken, terrain)) stops.push(befall(who, entry, terrain));
    });
    ignite(who);
    return (taken.how === "move" && stops.includes(true)) || (!wasHeld && held()) ? "stop" : undefined;
  }

  return {
    id,
    terrains,
    statuses: statusesOf(recipes),
    values: [hitPoints],

    holds(who) {
      const wanted: Record<string, StatusState> = {};
      for (const recipe of underfoot(who)) {
        const by = qualify(id, recipe.id);
        for (const [status, state] of who.draft.sheet.statuses) if (state.by === by) wanted[status] = { by };
        for (const status of (recipe.inside ?? []).map(statusOf)) if (knows(who, "status", status)) wanted[status] = {};
      }
      return wanted;
    },

    hides: veiled,

    on: {
      step,
      turnStart(who) {
        eachUnderfoot(who, terrains, ({ recipe }) => void befall(who, recipe.turnStart ?? [], recipe.id));
        ignite(who);
      },
      turnEnd(who) {
        eachAtTurnEnd(who, terrains, ({ recipe }) => void befall(who, recipe.turnEnd ?? [], recipe.id));
        ignite(who);
      },
      placedUnder: ignite,
      settled(who) {
        // It may have caught fire by another ruleset's status. Terrain cannot change while an event settles.
        const { type, quiet } = who.play.draft.event;
        if ((type === "give" || type === "changed") && !quiet && underfoot(who).some(({ fuel }) => fuel))
          who.later("ignite");
      },
    },
    followUps: { ignite },
  };
}
