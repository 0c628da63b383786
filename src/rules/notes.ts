import type { Placement } from "./battlefield";
import type { Play } from "./play";
import { say, type Text } from "./text";

/** The name that players see for a placement, or for a terrain that it counts as. A secret one is not named. */
export const seenAs = (play: Play, placement: Placement, terrain = placement.terrain): Text =>
  placement.options.secret ? say("note.unseen") : play.catalogue.name("terrain", play.id(terrain));

/** Adds a line to the chat card for each terrain among the placements. Only GMs see a secret terrain's line. */
export function noteTerrain(
  play: Play,
  key: string,
  placements: readonly Pick<Placement, "terrain" | "options">[],
  gm = false,
): void {
  for (const id of new Set(placements.map(({ terrain }) => terrain))) {
    const secret = placements.every(({ terrain, options }) => terrain !== id || options.secret);
    play.note(say(key, { terrain: play.catalogue.name("terrain", id) }), gm || secret);
  }
}
