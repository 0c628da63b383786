import type { Character } from "../character";
import type { Draft } from "../draft";
import { rulesetOf } from "../ids";
import { react } from "../reactions";
import { meansBurning } from "../statuses";
import { isLeftAlone } from "../vitality";

// A GM may define fuel that burns into fuel. An ignition does not light its own results, so every chain ends.
const igniting = new WeakSet<Draft>();

export const isBurning = ({ draft, play }: Character): boolean =>
  [...draft.sheet.statuses.keys()].some((id) => meansBurning(play.catalogue, id));

/** A burning character sets off the reaction to fire of this ruleset's fuel, in the spaces where it stands. */
export function ignite(who: Character, burning = isBurning(who)): void {
  const { play } = who;
  if (!burning || igniting.has(play.draft) || isLeftAlone(who)) return;
  const struck = who
    .placements()
    .filter(({ terrain }) => rulesetOf(terrain) === play.scope && play.catalogue.get("terrain", terrain).fuel)
    .map((placement) => ({ placement, area: placement.area.intersect(who.area) }));
  if (struck.length === 0) return;
  igniting.add(play.draft);
  play.because(who.says("note.kindled"), () => react(play, "fire", struck));
  igniting.delete(play.draft);
}
