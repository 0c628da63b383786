import type { Placement, StatusState } from "../battlefield";
import type { Character } from "../character";
import { eachUnderfoot, firstEntry, markEntry, markTurn, pacesIn } from "../contact";
import { qualify } from "../ids";
import { refusalOf, type Step } from "../movement";
import type { Ruleset, Status, Terrain, Value, Verdict } from "../ruleset";
import { secretsIn } from "../secrets";
import { hiddenByCloud } from "../sight";
import { perception, spring } from "../traps";
import { HIT_POINTS } from "../vitality";
import { elevate } from "./deeds";
import { ignite, isBurning } from "./fuel";
import { applyOutcomes, diceOf, flatten, highest, isStatusOutcome, knows, ownDc, statusOf } from "./outcomes";
import { MOMENTS, type Outcome, type Recipe } from "./schema";

/** A recipe as a built-in ruleset writes it: defaults are left out, and the name and rule text are in `lang/`. */
export type Row = Pick<Recipe, "id" | "icon" | "look"> & Partial<Recipe>;

/** A terrain that was compiled from a recipe, and so can be copied whole. */
export interface CompiledTerrain extends Terrain {
  readonly recipe: Row;
}

export const outcomesOf = (recipe: Row): Outcome[] =>
  flatten([...MOMENTS, "inside" as const].flatMap((moment) => recipe[moment] ?? []));

const hitPoints: Value = { id: HIT_POINTS, initial: null, min: 0, shown: (who) => who.read(HIT_POINTS) !== null };

function terrainOf(recipe: Row): CompiledTerrain {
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
    ...(recipe.still && { still: true }),
    fuel: recipe.fuel ?? false,
    ...(recipe.element && { element: recipe.element }),
    slides: recipe.slides ?? false,
    freeFor: recipe.freeFor,
    spans: recipe.spans,
    low: recipe.low,
    secret: recipe.trap,
    reactions: recipe.reactions ?? {},
    recipe,
  };
}

/** The game system's conditions and the Active Effects that the recipes name. */
function statusesOf(recipes: readonly Row[]): Status[] {
  const rows = new Map<string, Status>();
  for (const recipe of recipes) {
    for (const outcome of outcomesOf(recipe).filter(isStatusOutcome)) {
      const row = { id: statusOf(outcome), icon: recipe.icon, rule: "" };
      if (outcome.type === "condition") rows.set(row.id, { ...row, name: outcome.name, native: outcome.condition });
      if (outcome.type === "effect") rows.set(row.id, { ...row, name: outcome.effect.name, effect: outcome.effect });
    }
  }
  return [...rows.values()];
}

/** The placement of a terrain whose numbers apply to a character. Of several, it is the hardest. */
function hardest(who: Character, recipe: Row, placements = who.placements()): Placement | undefined {
  const own = placements.filter(({ terrain }) => terrain === who.play.id(recipe.id));
  if (own.length < 2) return own[0];
  const outcomes = outcomesOf(recipe);
  const [dc = 0] = outcomes.flatMap((each) => ("dc" in each ? each.dc : []));
  const [dice = "0"] = outcomes.flatMap((each) => ("damageType" in each ? each.dice : []));
  const harder = (a: Placement, b: Placement) =>
    (ownDc(b).dc ?? dc) - (ownDc(a).dc ?? dc) || highest(diceOf(b, dice)) - highest(diceOf(a, dice));
  return own.sort(harder)[0];
}

/** Plays one moment of a terrain that the character is in. Returns whether that ends its move. */
function act(who: Character, recipe: Row, moment: (typeof MOMENTS)[number]): boolean {
  const again = moment === "turnStart" ? recipe.alsoAtStart : moment === "turnEnd" && recipe.alsoAtEnd;
  const outcomes = [...((again ? recipe.entry : undefined) ?? []), ...(recipe[moment] ?? [])];
  if (outcomes.length === 0) return false;
  const placement = hardest(
    who,
    recipe,
    who.placements().filter(({ options }) => options.trap !== "sprung"),
  );
  if (!placement || (recipe.onceATurn && !markTurn(who, recipe.id))) return false;
  const stops = applyOutcomes(who, outcomes, { id: recipe.id, placement });
  if (recipe.trap && moment === "entry") spring(who.play, placement);
  return stops;
}

/** Builds a ruleset from recipes. They act in this order on a token that is in several. */
export function compile(id: string, recipes: readonly Row[]): Ruleset & Required<Pick<Ruleset, "on">> {
  const terrains = recipes.map(terrainOf);
  const underfoot = (who: Character) => {
    const under = who.terrain();
    return under.size ? recipes.filter((recipe) => under.has(qualify(id, recipe.id))) : [];
  };

  function step(who: Character, taken: Step): Verdict {
    if (underfoot(who).length === 0) return undefined;
    // Only a status's own ruleset knows whether it stops a token, so ask whether a two-step move would be refused.
    const held = () => refusalOf(who, taken.how, [taken, taken]) !== undefined;
    const wasHeld = held();
    const stops: boolean[] = [];
    ignite(who);
    eachUnderfoot(who, terrains, ({ id: terrain, recipe }) => {
      const { pace = [], entry = [], trap } = recipe;
      // Only a trap also ends a shove.
      const play = (moment: "pace" | "entry") => stops.push(act(who, recipe, moment) && (trap || taken.how === "move"));
      for (let left = pace.length && pacesIn(who, taken, terrain); left > 0; left--) play("pace");
      if (entry.length && (trap || firstEntry(who, taken, terrain))) play("entry");
    });
    ignite(who);
    return stops.includes(true) || (!wasHeld && held()) ? "stop" : undefined;
  }

  /** Terrain came to the character, who meets it as if entering it. With `first`, a repeated entry does not count. */
  function engulf(who: Character, args: Readonly<Record<string, unknown>>): void {
    const wasBurning = isBurning(who);
    eachUnderfoot(who, terrains, ({ id: terrain, recipe }) => {
      if (qualify(id, terrain) !== args.terrain) return;
      if (markEntry(who, terrain) || !args.first) act(who, recipe, "entry");
    });
    // Fuel may burn into fuel, which one who was burning already would light without end.
    if (!wasBurning) ignite(who);
  }

  return {
    id,
    terrains,
    keepsGround: true,
    statuses: statusesOf(recipes),
    values: [hitPoints, perception],

    holds(who) {
      const wanted: Record<string, StatusState> = {};
      for (const recipe of underfoot(who)) {
        const [by, dc] = [qualify(id, recipe.id), ownDc(hardest(who, recipe))];
        for (const [status, state] of who.draft.sheet.statuses) if (state.by === by) wanted[status] = { by, ...dc };
        for (const status of (recipe.inside ?? []).map(statusOf)) if (knows(who, "status", status)) wanted[status] = dc;
      }
      return wanted;
    },

    hides: hiddenByCloud,

    on: {
      step,
      turnStart(who) {
        eachUnderfoot(who, terrains, ({ recipe }) => void act(who, recipe, "turnStart"));
        ignite(who);
      },
      turnEnd(who) {
        eachUnderfoot(who, terrains, ({ recipe }) => void act(who, recipe, "turnEnd"));
        ignite(who);
      },
      placedUnder(who, { terrain }, how) {
        // Whoever lights fuel by stepping into it meets the flames in that step. The saves of others hold nobody up.
        const { event, followUps } = who.play.draft;
        const isStepping = (event.type === "move" || event.type === "shove") && event.token === who.id;
        const enters = underfoot(who).some((recipe) => qualify(id, recipe.id) === terrain && recipe.entry?.length);
        // Fire that is laid on oil, and the fire that comes of the oil, are entered as one.
        const isDue = followUps.some(
          (each) => each.type === "sequel" && each.token === who.id && each.args.terrain === terrain,
        );
        if (!isDue && (how === "ignited" ? !isStepping : enters && how === "entered"))
          who.later("engulf", { terrain, first: how === "entered" });
        ignite(who);
      },
      settled(who) {
        // A status that holds while inside is gained with no cause, so its terrain is noticed here.
        const isNew = (status: string) => who.has(status) && !(who.play.id(status) in who.draft.sheet.base.statuses);
        for (const { id: terrain, inside = [] } of underfoot(who))
          if (inside.map(statusOf).some(isNew)) who.notice(secretsIn(who.sees(terrain)));
        // Another ruleset's status may have lit the character. Terrain cannot change now, so a follow-up lights it.
        const { type, quiet } = who.play.draft.event;
        if ((type === "give" || type === "changed") && !quiet && underfoot(who).some(({ fuel }) => fuel))
          who.later("ignite");
      },
    },
    followUps: { ignite: (who) => ignite(who), engulf, elevate },
  };
}
