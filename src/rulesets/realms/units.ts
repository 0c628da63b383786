import type { Placement, StatusState } from "../../rules/battlefield";
import type { Character } from "../../rules/character";
import { stableId } from "../../rules/entries";
import { type Field, listOf } from "../../rules/fields";
import { hazards, hindrance, immunities } from "./terrains";

/** A team is the tokens of one disposition. The scene has a switch with each team's traits. */
export const teamSwitches: readonly Field[] = ["friendly", "hostile", "neutral", "secret"].map((team) => ({
  id: `team-${team}`,
  type: "choices",
  of: "trait",
  choices: immunities,
  initial: [],
}));

const isImmune = (who: Character, to: string): boolean =>
  who.is(`immune-${to}`) || listOf(who.play.switch(`team-${who.state.disposition}`)).includes(`immune-${to}`);

/** The first of some placements' terrains that hinders this unit. */
export function hinderedBy(who: Character, placements: readonly Placement[]): string | undefined {
  const hindering = placements.flatMap((placement) => hindrance(who.play, placement) ?? []);
  return hindering.find((id) => !isImmune(who, "hindering") && !isImmune(who, id));
}

/** The first of some placements that would kill this unit, with the hazard in it. */
export function deadlyAmong(
  who: Character,
  placements: readonly Placement[],
): { placement: Placement; hazard: string } | undefined {
  const found = placements.flatMap((placement) =>
    hazards(who.play, placement).map((hazard) => ({ placement, hazard })),
  );
  return found.find(({ hazard }) => !isImmune(who, hazard));
}

/** An affinity is the trait `affinity:<terrain>:<UUID of an Active Effect>`. */
export const AFFINITY = "affinity:";

export function affinitiesOf(who: Character): { trait: string; terrain: string; source: string }[] {
  const prefix = `${who.play.scope}:${AFFINITY}`;
  return [...who.draft.sheet.traits].flatMap((trait) => {
    const [terrain, source] = trait.startsWith(prefix) ? trait.slice(prefix.length).split(":") : [];
    return terrain && source ? [{ trait, terrain, source }] : [];
  });
}

export function holds(who: Character): Record<string, StatusState> {
  const held: Record<string, StatusState> = {};
  const inHazard = who.placements().some((placement) => hazards(who.play, placement).some((id) => isImmune(who, id)));
  if (inHazard && !who.has("dead")) held.wading = {};
  for (const { terrain, source } of affinitiesOf(who))
    if (who.isIn(terrain)) held[`affinity/${stableId(source)}`] = { source };
  return held;
}
