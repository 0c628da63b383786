import type { Character } from "../character";
import type { Draft } from "../draft";
import { shortId } from "../ids";
import { react } from "../reactions";
import { say } from "../text";

// A GM may define fuel that burns into fuel. What one spark leaves is not lit by it again, so every chain ends.
const igniting = new WeakSet<Draft>();

/** Like a tag, burning is known by its short id, whichever ruleset or game system it comes from. */
const isBurning = ({ figure, play }: Character): boolean =>
  [...figure.sheet.statuses.keys()].some(
    (id) => (play.catalogue.find("status", id)?.native ?? shortId(id)) === "burning",
  );

/** A burning character sets off the reaction to fire of these terrains, where it stands. */
export function ignite(who: Character, fuels: readonly string[]): void {
  const { play } = who;
  if (fuels.length === 0 || igniting.has(play.draft) || !isBurning(who)) return;
  const struck = who
    .patches()
    .filter(({ terrain }) => fuels.includes(terrain))
    .map((patch) => ({ patch, area: patch.area.intersect(who.area) }));
  // The terrain changes for all to see, but a hidden character is not named.
  const cause = who.state.hidden ? say("recipe.note.spark") : who.says("recipe.note.ignited");
  igniting.add(play.draft);
  play.because(cause, () => react(play, "fire", struck));
  igniting.delete(play.draft);
}
