import type { Placement } from "./battlefield";
import type { Play } from "./play";
import { say, type Text } from "./text";

/** What players may be told of a placement, or of another terrain that it counts as. */
export const seenAs = (play: Play, placement: Placement, terrain = placement.terrain): Text =>
  placement.options.secret ? say("note.unseen") : play.catalogue.name("terrain", play.id(terrain));

/** One line for each terrain among some placements. What is secret is told to GMs alone. */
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
