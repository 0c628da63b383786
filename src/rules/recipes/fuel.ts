import type { Character } from "../character";
import type { Draft } from "../draft";
import { kindle } from "../reactions";
import { meansBurning } from "../statuses";

// A GM may define fuel that burns into fuel. An ignition does not light its own results, so every chain ends.
const igniting = new WeakSet<Draft>();

export const isBurning = ({ draft, play }: Character): boolean =>
  [...draft.sheet.statuses.keys()].some((id) => meansBurning(play.catalogue, id));

/** A burning character sets off the reaction to fire of the fuel where it stands. */
export function ignite(who: Character): void {
  const { draft } = who.play;
  if (igniting.has(draft) || !isBurning(who)) return;
  igniting.add(draft);
  kindle(who);
  igniting.delete(draft);
}
