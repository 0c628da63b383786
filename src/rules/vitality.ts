import type { Character } from "./character";
import type { Id } from "./ids";

/** Shared by all rulesets, so that a GM maps it once. While it is unset, the game system applies the damage. */
export const HIT_POINTS = "common:hit-points";

/** The hit points that the module keeps; `null` if the game system keeps them. */
export const ownHitPoints = (who: Character): number | null =>
  who.play.catalogue.find("value", HIT_POINTS) ? who.read(HIT_POINTS) : null;

/** Whether the character has no hit points left, after all the damage of this event so far. */
export function isAtZero(who: Character): boolean {
  const { base, harm } = who.draft.sheet;
  return (ownHitPoints(who) ?? base.wounds?.(harm).left ?? Infinity) <= 0;
}

/** The dead, the defeated and what is no creature are asked nothing, take nothing and are never refused a move. */
export function isLeftAlone(who: Character): boolean {
  const { base, statuses } = who.draft.sheet;
  if (base.lifeless || (base.diesAtZero && isAtZero(who))) return true;
  const defeating = (ids: Iterable<Id>) =>
    [...ids].flatMap((id) => who.play.catalogue.find("status", id) ?? []).filter(({ defeats }) => defeats);
  if (statuses.size && defeating(statuses.keys()).some(({ staysInPlay }) => !staysInPlay)) return true;
  // A combatant that a status has marked defeated goes by that status.
  return who.state.defeated === true && defeating(Object.keys(base.statuses)).length === 0;
}
